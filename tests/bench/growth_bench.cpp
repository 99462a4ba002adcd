// Everything else that a user can do, at ten times the size against once. Linear work gives about 10.

#include <cmath>
#include <random>

#include <fmt/format.h>

#include "bench/compare.hpp"
#include "classroom/model_answer.hpp"
#include "drivers/game.hpp"
#include "drivers/process.hpp"
#include "game/editor/workbench.hpp"
#include "game/lab/lab.hpp"
#include "maze/search_plan.hpp"
#include "notation/level_text.hpp"
#include "support/sketch.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::bench {
namespace {

using test::Scratch;

/// Prepares a job of 1 or 10 times the size, and returns how to measure it.
using Job = std::function<Measure(int times, const Scratch& folder)>;

void addGrowth(const std::string& name, const Job& job) {
    add("Ten_times_vs_once/" + name, 3, [job](benchmark::State& state) {
        const Scratch large;
        const Scratch small;
        compare(state, job(10, large), job(1, small));
    });
}

/// An odd side for `times` the area of a square of side `once`.
int sideFor(int once, int times) {
    return static_cast<int>(once * std::sqrt(times)) | 1;
}

Level mazeOf(int side, int keys = 0) {
    return generated({.rows = side, .cols = side, .seed = 9, .keys = keys});
}

Measure command(const Scratch& folder, std::vector<std::string> words) {
    words.insert(words.begin(), CLEW_PROGRAM);
    return [&folder, words] {
        return millisecondsOf([&] {
            if (test::Process(words, folder / "out").wait() > 1)
                throw std::runtime_error(test::contentsOf(folder / "out"));
        });
    };
}

/// How a dialect writes a row: its symbols for wall, floor, start and exit, and what goes around them.
struct Spelling {
    std::string name;
    std::array<std::string, 4> symbols;
    std::string opening;
    std::string separator;
    std::string closing;

    std::string write(const Grid& grid) const {
        std::string text;
        for (int row = 0; row < grid.rows(); ++row) {
            text += opening;
            for (const Tile tile : grid.row(row))
                text += symbols[tileSymbols.find(symbolOf(tile))] + separator;
            text += closing + '\n';
        }
        return text;
    }
};

void addCommands() {
    for (const MazeStyleInfo& style : carvedStyles) {
        addGrowth(fmt::format("generate_{}", style.name), [style](int times, const Scratch& folder) {
            return command(folder, {"generate", "--size", fmt::format("{0}x{0}", sideFor(701, times)),
                                    "--style", std::string(style.name), "--seed", "4"});
        });
    }
    const std::array<Spelling, 6> spellings{{{"clew", {"#", ".", "S", "E"}},
                                             {"blocks", {"█", " ", "S", "G"}},
                                             {"pacman", {"%", " ", "P", "."}},
                                             {"so_long", {"1", "0", "P", "E"}},
                                             {"csv", {"1", "0", "2", "3"}, "", ",", "\r"},
                                             {"array", {"1", "0", "2", "3"}, "  {", ", ", "},"}}};
    for (const Spelling& spelling : spellings) {
        addGrowth("convert_" + spelling.name, [spelling](int times, const Scratch& folder) {
            return command(
                folder,
                {"convert", folder.write("level", spelling.write(mazeOf(sideFor(1265, times)).grid))});
        });
    }
    const auto addStructure = [](const std::string& name,
                                 const std::function<std::string(const Grid&)>& write) {
        addGrowth("convert_" + name, [write](int times, const Scratch& folder) {
            const Grid grid = mazeOf(sideFor(201, times)).grid;
            return command(folder, {"convert", folder.write("level", write(grid))});
        });
    };
    const Spelling strings{"", {"#", ".", "S", "E"}, "  map += \"", "", "\";"};
    addStructure("program", [strings](const Grid& grid) {
        std::string code;
        for (int row = 0; row < 10 * grid.rows(); ++row) code += "int f(int x) { return g(x, \"word\"); }\n";
        return code + strings.write(grid);
    });
    addStructure("among_prose", [](const Grid& grid) {
        return "=======\nA maze\n=======\n" + writeGrid(grid) + "Good luck!\n";
    });
    addStructure("box_drawing", [](const Grid& grid) {
        return Spelling{"", {"┼", " ", "S", "E"}}.write(grid);
    });
    addStructure("wall_codes", [](const Grid& grid) {
        std::string codes;
        for (int row = 1; row < grid.rows(); row += 2, codes += '\n') {
            for (int col = 1; col < grid.cols(); col += 2) {
                unsigned code = 0;
                for (const Direction side :
                     {Direction::Left, Direction::Down, Direction::Right, Direction::Up})
                    code = 2 * code + (grid.at(neighbour({row, col}, side)) == Tile::Wall ? 1 : 0);
                codes += fmt::format("{:X}", code);
            }
        }
        return codes;
    });
    addStructure("picture", [](const Grid& grid) { return test::Sketch(grid, {2, 8, 10}).asBmp(); });
    addGrowth("generate_wilson_strip", [](int times, const Scratch& folder) {
        return command(folder, {"generate", "--size", fmt::format("{}x21", 1000 * times + 1), "--style",
                                "wilson", "--seed", "4"});
    });
    addGrowth("check_files", [](int times, const Scratch& folder) {
        for (int file = 0; file < 100 * times; ++file)
            folder.write(fmt::format("pack/{}.maze", file), writeLevel(mazeOf(41)));
        return command(folder, {"check", folder / "pack"});
    });
    for (const std::string format : {"png", "svg"}) {
        addGrowth("render_" + format, [format](int times, const Scratch& folder) {
            return command(folder, {"render", folder.write("level", writeLevel(mazeOf(sideFor(151, times)))),
                                    "--solution", "--tile", "8", "-o", folder / ("out." + format)});
        });
    }
    addGrowth("solve_with_keys", [](int times, const Scratch& folder) {
        return command(folder, {"solve", "--json",
                                folder.write("level", writeLevel(mazeOf(sideFor(633, times), keyKinds)))});
    });
    addGrowth("solve_with_ice", [](int times, const Scratch& folder) {
        // Long lanes of ice that can be entered anywhere: the worst case for sliding.
        const int side = sideFor(633, times);
        Grid grid(side, side);
        for (int row = 1; row < side; ++row) {
            if (row % 3 != 0)
                std::ranges::fill(grid.row(row).subspan(1), row % 3 == 1 ? Tile::Ice : Tile::Wall);
        }
        grid.set({0, 0}, Tile::Start);
        grid.set({side - 1, side - 1}, Tile::Exit);
        return command(folder, {"solve", "--json", folder.write("level", writeLevel({.grid = grid}))});
    });
}

void addTeaching() {
    for (const AlgorithmInfo& algorithm : std::span(algorithms).subspan(1)) {
        addGrowth(fmt::format("solve_by_{}", algorithm.name), [algorithm](int times, const Scratch& folder) {
            return command(folder, {"solve", "--json", "--algorithm", std::string(algorithm.name),
                                    folder.write("level", writeLevel(mazeOf(sideFor(633, times))))});
        });
    }
    addGrowth("generate_for_a_class", [](int times, const Scratch& folder) -> Measure {
        std::string names;
        for (int nth = 0; nth < 30 * times; ++nth) names += fmt::format("Student {}\n", nth);
        const Measure generate = command(folder, {"generate", "--size", "21x21", "--seed", "4", "--names",
                                                  folder.write("class", names), "-o", folder / "mazes"});
        return [&folder, generate] {
            std::filesystem::remove_all(folder / "mazes");
            return generate();
        };
    });
    addGrowth("render_worksheets", [](int times, const Scratch& folder) {
        for (int file = 0; file < 30 * times; ++file)
            folder.write(fmt::format("pack/{}.maze", file), writeLevel(mazeOf(21)));
        return command(folder, {"render", folder / "pack", "-o", folder / "out.html"});
    });
    addGrowth("render_gif", [](int times, const Scratch& folder) {
        return command(folder, {"render", folder.write("level", writeLevel(mazeOf(sideFor(41, times)))),
                                "--tile", "8", "-o", folder / "out.gif"});
    });
    // An answer that no mistake explains, so that all are tried.
    addGrowth("compare_a_wrong_table", [](int times, const Scratch& folder) {
        const Board board = Board::make(mazeOf(sideFor(317, times))).value();
        std::string table = ModelAnswer::making(board, {}).finish().table;
        table[table.find('0')] = '3';
        std::string rows;
        for (std::size_t at = 0; at < table.size(); at += board.grid().cols())
            rows += table.substr(at, board.grid().cols()) + '\n';
        return command(folder, {"compare", folder.write("level", writeLevel(board.level())),
                                folder.write("answer", rows)});
    });
}

void addWindowWork() {
    addGrowth("open_pack", [](int times, const Scratch& folder) -> Measure {
        for (int file = 0; file < 100 * times; ++file)
            folder.write(fmt::format("{}.maze", file), writeLevel(mazeOf(41)));
        return [&folder] {
            test::Game game;
            return millisecondsOf([&] {
                game.drop(folder.path());
                game.wait(Duration(16));
            });
        };
    });
    addGrowth("editor_fill_and_undo", [](int times, const Scratch&) -> Measure {
        return [level = mazeOf(sideFor(633, times))] {
            Workbench bench(level);
            bench.choose(Tool::Fill);
            bench.choose(Tile::Ice);
            bench.moveTo({1, 1});
            return millisecondsOf([&] {
                bench.press(Workbench::Nib::Chosen);
                bench.undo();
            });
        };
    });
    addGrowth("lab_seek_across_a_million_steps", [](int times, const Scratch&) -> Measure {
        Level level = mazeOf(sideFor(1001, times));
        level.grid.forEachFeature(
            [&](Cell cell, Tile tile) { level.grid.set(cell, tile == Tile::Exit ? Tile::Floor : tile); });
        level.grid.set({0, 0}, Tile::Exit);
        const auto lab =
            std::shared_ptr(Lab::making(makingPuzzle(Board::make(level).value()).finish(), {}).finish());
        return [lab] {
            return millisecondsOf([&] {
                for (lab->seek(lab->step() == 0 ? lab->length() : 0); lab->isSeeking();) lab->advance({}, 0);
            });
        };
    });
    addGrowth("resume_500_moves_among_pillars_in_light_100", [](int times, const Scratch&) -> Measure {
        Level level{{.light = maxLight}, Grid(601, 601)};
        std::mt19937 random(1);
        for (int pillar = 0; pillar < 3600; ++pillar) {
            const auto row = static_cast<int>(random() % 601);
            level.grid.set({row, static_cast<int>(random() % 601)}, Tile::Wall);
        }
        level.grid.set({0, 300}, Tile::Start);
        level.grid.set({600, 600}, Tile::Exit);
        const PuzzlePtr puzzle = makingPuzzle(Board::make(level).value()).finish();
        return [puzzle, moves = spell(puzzle->trace.solution.route).substr(0, 500 * times)] {
            return millisecondsOf([&] { Play::resuming(puzzle, moves).finish(); });
        };
    });
    addGrowth("save_and_resume_10000_moves", [](int times, const Scratch& folder) -> Measure {
        const PuzzlePtr puzzle = makingPuzzle(Board::make(mazeOf(1001)).value()).finish();
        // It follows the route with a hint every 8 moves, and strays for a fresh one every 1000.
        std::string moves;
        for (std::size_t step = 0; moves.size() < 10'000U * times; ++step) {
            if (step % 1000 == 999)
                moves += fmt::format("B{}H", letterOf(puzzle->trace.solution.route.at(step - 1)));
            if (step % 8 == 0) moves += 'H';
            moves += letterOf(puzzle->trace.solution.route.at(step));
        }
        return [puzzle, moves, &folder] {
            return millisecondsOf([&] {
                const auto runner = threadRunner();
                Saves(folder.path(), *runner).change(puzzle->id, {.unfinished = moves});
                Play::resuming(puzzle, Saves(folder.path(), *runner).record(puzzle->id).unfinished).finish();
            });
        };
    });
}

const bool growthRegistered = [] {
    addCommands();
    addTeaching();
    addWindowWork();
    return true;
}();

}  // namespace
}  // namespace clew::bench
