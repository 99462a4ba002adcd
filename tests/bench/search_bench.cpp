// Clew's searches beside Boost.Graph's, on the same mazes.

#include <random>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>

#include "bench/compare.hpp"
#include "drivers/process.hpp"
#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"
#include "notation/level_text.hpp"
#include "support/scratch.hpp"

namespace clew::bench {
namespace {

constexpr int searchedSide = 4001;

Grid scatteredWalls() {
    std::mt19937 random(1);
    Grid grid(searchedSide, searchedSide);
    for (int row = 8; row < searchedSide; ++row) {
        for (Tile& tile : grid.row(row)) tile = random() % 100 < 30 ? Tile::Wall : Tile::Floor;
    }
    return grid;
}

/// A maze with its start at the top left and its exit walled in, so that every search exhausts it.
Board exhaustingBoard(std::optional<MazeStyle> style) {
    Grid grid = style
                    ? generated({.rows = searchedSide, .cols = searchedSide, .style = *style, .seed = 1}).grid
                    : scatteredWalls();
    grid.forEachFeature([&](Cell cell, Tile) { grid.set(cell, Tile::Floor); });
    grid.set({1, 1}, Tile::Start);
    const Cell corner{searchedSide - 1, searchedSide - 1};
    grid.set(corner, Tile::Exit);
    for (const Direction side : {Direction::Up, Direction::Left})
        grid.set(neighbour(corner, side), Tile::Wall);
    return Board::make({.grid = std::move(grid)}).value();
}

/// The floor of a board as a ready graph with 32-bit indices, its edges in the solver's order.
class BoostGraph {
public:
    explicit BoostGraph(const Board& board) {
        const Grid& grid = board.grid();
        std::vector<std::uint32_t> vertices(grid.tiles().size());
        std::uint32_t count = 0;
        for (TileIndex tile = 0; tile < vertices.size(); ++tile)
            vertices[tile] = grid[tile] == Tile::Wall ? 0 : count++;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (TileIndex tile = 0; tile < vertices.size(); ++tile) {
            for (const Direction way : board.header().strategy.order) {
                const TileIndex next = tile + grid.offset(way);
                if (grid[tile] != Tile::Wall && grid[next] != Tile::Wall)
                    edges.emplace_back(vertices[tile], vertices[next]);
            }
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), count);
        start_ = vertices[board.tile(board.start())];
    }

    using Colours = std::vector<boost::default_color_type>;

    Colours depthFirst() const {
        Colours colours(num_vertices(graph_));
        boost::depth_first_visit(graph_, start_, boost::default_dfs_visitor(), colours.data());
        return colours;
    }

    Colours breadthFirst() const {
        Colours colours(num_vertices(graph_));
        boost::breadth_first_search(graph_, start_, boost::color_map(colours.data()));
        return colours;
    }

private:
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, std::uint32_t, std::uint32_t>;

    Graph graph_;
    std::uint32_t start_ = 0;
};

template <class Work>
Measure timing(Work work) {
    return [work] { return millisecondsOf([&] { benchmark::DoNotOptimize(work()); }); };
}

void backtracking(benchmark::State& state, const Board& board) {
    const BoostGraph peer(board);
    const std::size_t reached = std::ranges::count(peer.depthFirst(), boost::black_color);
    if (reached != solve(board, {}).deadEnds + 1) return state.SkipWithError("the two searches disagree");
    compare(state, timing([&] { return peer.depthFirst(); }), timing([&] { return solve(board, {}).steps; }));
}

void shortest(benchmark::State& state, const Board& board) {
    const BoostGraph peer(board);
    compare(state, timing([&] { return peer.breadthFirst(); }),
            timing([&] { return shortestLength(board); }));
}

void wholeCommand(benchmark::State& state, const Board& board) {
    const BoostGraph peer(board);
    const test::Scratch folder;
    const std::string file = folder.write("level.maze", writeLevel(board.level()));
    const auto solveFile = [&] {
        return test::Process({CLEW_PROGRAM, "solve", "--json", file}, folder / "out").wait();
    };
    compare(state, timing([&] { return peer.depthFirst().back() + peer.breadthFirst().back(); }),
            timing(solveFile));

    test::Process({"time", "-f", "%M", "-q", "-o", folder / "peak", CLEW_PROGRAM, "solve", "--json", file},
                  folder / "out")
        .wait();
    state.counters["peak_MB"] = std::stod(test::contentsOf(folder / "peak")) * 1024 / 1e6;
}

/// The same maze with its exit at the last tile that breadth-first search reaches, so that both searches run.
Board withFarthestExit(const Board& board) {
    Level level = board.level();
    level.grid.set(board.exits().front(), Tile::Wall);
    level.grid.set(board.cell(flood(board).reached.back()), Tile::Exit);
    return Board::make(std::move(level)).value();
}

const bool searchesRegistered = [] {
    const std::array<std::pair<std::string, std::optional<MazeStyle>>, 3> mazes{
        {{"backtracker", MazeStyle::Backtracker}, {"kruskal", MazeStyle::Kruskal}, {"field", std::nullopt}}};
    for (const auto& maze : mazes) {
        const auto board = [style = maze.second] { return exhaustingBoard(style); };
        add("Boost_vs_backtracking/" + maze.first, 7, [=](auto& state) { backtracking(state, board()); });
        add("Boost_vs_shortest/" + maze.first, 7, [=](auto& state) { shortest(state, board()); });
        add("Boost_vs_solve_command/" + maze.first, 7, [=](auto& state) { wholeCommand(state, board()); });
        add("Boost_vs_solve_command_far_exit/" + maze.first, 7,
            [=](auto& state) { wholeCommand(state, withFarthestExit(board())); });
    }
    return true;
}();

}  // namespace
}  // namespace clew::bench
