// From a class list to marked homework, the lab's programs, and the other searches.

#include <fmt/format.h>
#include <gif_lib.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/shell.hpp"
#include "game/lab/code_listing.hpp"
#include "import/picture/bitmap.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

class Teaching : public testing::Test, public Shell {
protected:
    void writeClass(int students) const {
        std::string names;
        for (int nth = 1; nth <= students; ++nth) names += fmt::format("Student {}\n", nth);
        write("class.txt", names);
    }

    std::size_t countIn(const std::string& file, std::string_view piece) const {
        const std::string text = contentsOf(path() / file);
        std::size_t count = 0;
        for (std::size_t at = 0; (at = text.find(piece, at)) != std::string::npos; ++at) ++count;
        return count;
    }
};

TEST_F(Teaching, CompareNamesEachStudentsFaultOnThirtyMazes) {
    writeClass(30);
    ASSERT_EQ(run("clew generate --size 15x15 --seed 1 --format digits --names class.txt -o mazes").status,
              0);
    for (const std::string program : {"right", "swapped", "order", "peek", "unmarks"}) {
        const Outcome marked = run(fmt::format(
            R"(mkdir {0}; for maze in mazes/*; do python3 -IS '{1}/{0}.py' <"$maze" >"{0}/${{maze#*/}}"; done; clew compare mazes {0} --json)",
            program, CLEW_SOURCE_DIR "/tests/cli/students"));
        EXPECT_EQ(marked.status, program == "right" ? 0 : 1) << marked.err;
        const auto answers = nlohmann::json::parse(marked.out).at("answers");
        EXPECT_EQ(answers.size(), 30U);
        for (const auto& answer : answers) {
            EXPECT_EQ(answer.at("right"), program == "right") << answer;
            EXPECT_EQ(answer.at("cause"), program == "right" ? nlohmann::json() : nlohmann::json(program))
                << answer;
        }
    }
}

TEST_F(Teaching, TheLabsProgramsMarkWhatClewMarks) {
    ASSERT_EQ(run("clew generate --size 15x11 --seed 1 --format digits -o 1.txt && "
                  "clew generate --size 15x11 --seed 2 --format digits --style rooms --loops 50 -o 2.txt")
                  .status,
              0);
    write("3.txt", "1 1 1 1 1 1\n1 0 0 1 2 1\n1 0 0 1 0 1\n1 1 1 1 1 1\n");
    write("4.txt", "1 1 1 1 1\n1 0 0 2 1\n1 0 0 0 1\n1 2 0 2 1\n1 1 1 1 1\n");
    for (const Strategy strategy : {recursiveProgram, stackProgram, Strategy{parseOrder("ULRD").value()}}) {
        const auto keep = [&](const char* name, ProgramChoice choice) {
            write(name, CodeListing::load(CLEW_SOURCE_DIR "/assets", choice, strategy).value().whole());
        };
        keep("recursive.py", {true, Language::Python});
        keep("stack.py", {false, Language::Python});
        keep("Recursive.java", {true, Language::Java});
        keep("ExplicitStack.java", {false, Language::Java});
        keep("recursive.c", {true, Language::C});
        keep("stack.c", {false, Language::C});
        ASSERT_EQ(
            run("javac *.java; for name in recursive stack; do gcc -Wall -Wextra $name.c -o $name; done").err,
            "");
        const auto tablesBy = [&](std::string_view command) {
            return run(fmt::format("for maze in ?.txt; do {} <$maze | tr -cd '0-3\\n'; done", command)).out;
        };
        const std::string own = tablesBy(fmt::format("clew solve - --digits --order {} {}",
                                                     spell(strategy.order), strategy.peek ? "--peek" : ""));
        EXPECT_EQ(std::ranges::count(own, '\n'), 31);
        for (const char* command : {"python3 recursive.py", "python3 stack.py", "java -cp . Recursive",
                                    "java -cp . ExplicitStack", "./recursive", "./stack"})
            EXPECT_EQ(tablesBy(command), own) << command << ' ' << spell(strategy.order);
    }
}

TEST_F(Teaching, AClassKeepsItsMazesWhenAStudentJoins) {
    writeClass(2);
    run("clew generate --size 15x15 --names class.txt -o mazes");
    const std::string before = contentsOf(path() / "mazes/Student 1.maze");
    EXPECT_THAT(before, HasSubstr("title: Student 1"));
    writeClass(3);
    EXPECT_THAT(run("clew generate --size 15x15 --names class.txt -o mazes").out,
                testing::AllOf(HasSubstr("Wrote 1 maze"), HasSubstr("Kept the 2")));
    EXPECT_EQ(contentsOf(path() / "mazes/Student 1.maze"), before);
}

TEST_F(Teaching, AnExportAndAZipBecomeAGradebookAndAChangedGradeChangesNothing) {
    const auto generate = [this](std::string_view grade) {
        write("class.csv", fmt::format("Quiz,Student,ID\n{},\"Lee, Ann\",101\n7,\"Ek, Bo\",102\n", grade));
        return run("clew generate --size 15x15 --names class.csv --format c -o mazes").out;
    };
    generate("B+");
    EXPECT_THAT(generate("A-"), HasSubstr("Wrote 0 mazes"));
    EXPECT_EQ(run("ls mazes; grep -rc 'B+\\|A-' mazes/students.ids").out,
              "Ek Bo.c\nLee Ann.c\nstudents.ids\n0\n");
    EXPECT_EQ(run("clew solve 'mazes/Lee Ann.c' --digits > leeann_101_7_out.txt; python3 -m zipfile -c "
                  "in.zip leeann*;"
                  "clew compare mazes in.zip --csv -")
                  .out,
              "\ufeffStudent,ID,Maze score,Maze verdict,Maze comment\r\n\"Lee, Ann\",101,1,right,\r\n\"Ek, "
              "Bo\",102,,no answer,\r\n");
    write("marks.csv", "the teacher's own");
    EXPECT_EQ(run("clew compare mazes in.zip --csv marks.csv").status, 2);
    EXPECT_EQ(contentsOf(path() / "marks.csv"), "the teacher's own");
    EXPECT_EQ(run("clew render mazes -o sheets.html").err, "");

    write("class.csv", "Wer,Note\nAnn,1\n");
    EXPECT_THAT(run("clew generate --size 15x15 --names class.csv -o other").err, HasSubstr("--name-column"));
    EXPECT_THAT(run("clew generate --size 15x15 --names class.csv --name-column Wer -o other; ls other").out,
                HasSubstr("Ann.maze"));
}

TEST_F(Teaching, AClassicMazesCommentMakesItAgain) {
    EXPECT_EQ(run("clew generate --size 13x11 --order RDLU --peek -o a.maze && sed -n 's/^; //p' a.maze | sh "
                  "| cmp - a.maze")
                  .status,
              0);
}

TEST_F(Teaching, WrongCallsAreRefusedAndWriteNothing) {
    writeClass(2);
    for (const auto& [call, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"generate --size 5x5 --names class.txt -o out", "too few mazes"},
             {"generate --size 15x15 --names class.txt", "needs -o"},
             {"generate --size 15x15 --classic --keys 1 -o out", "no keys"},
             {"generate --size 1003x15 --classic -o out", "at most 1001"},
             {"solve fork.maze --algorithm a-star --peek", "only the backtracker"},
             {"solve fork.maze --algorithm dijkstra", "wall-follower"},
             {"render fork.maze -o out.png --step 5", "ends after 4 steps"},
             {"render fork.maze -o out.gif --step 1", "all of the search"},
             {"render . -o out.png", ".html"},
             {"compare fork.maze missing.txt", "missing.txt"},
             {"compare fork.maze fork.maze --csv out", "for a class"},
             {"generate --size 15x15 --name-column 1 -o out", "needs --names"},
             {"compare - -", "only once"}}) {
        const Outcome outcome = run(std::string("clew ") + call);
        EXPECT_EQ(outcome.status, 2) << call;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(run("ls | grep out").out, "");
}

TEST_F(Teaching, CompareTellsOfAnswersAndMazesThatHaveNoPartner) {
    write("mazes/Ann.maze", "S.E\n");
    write("mazes/Bo.maze", "S.E\n");
    write("in/ann.txt", "RR");
    EXPECT_EQ(run("clew compare mazes in").out, "in/ann.txt: right\nmazes/Bo.maze: no answer\n");
    write("in/cy.txt", "RR");
    const Outcome outcome = run("clew compare mazes in");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.out, HasSubstr("in/cy.txt: check\n  It is unclear whose"));
}

TEST_F(Teaching, CompareSaysWhoseMazeATableIsOf) {
    writeClass(2);
    run("clew generate --size 15x15 --names class.txt --format java --order RDLU --peek -o mazes; mkdir in;"
        "clew solve 'mazes/Student 1.java' --digits --order RDLU --peek | tee in/student1.md "
        "in/student1.java > in/student2.txt");
    const Outcome outcome = run("clew compare mazes in");
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasSubstr("student1.md: right"), HasSubstr("walls of mazes/Student 1.java"),
                               HasSubstr("1 right, 0 wrong, 1 to check")));
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Teaching, WorksheetsComeBeforeTheirKeysAndTitlesStayText) {
    write("mazes/a.maze", "title: <script>&\norder: RDLU\n\nS.E\n");
    write("mazes/b.maze", "walls: 1\n\nS....\n.#.#.\n..E#.\n");
    ASSERT_EQ(run("clew render mazes -o sheets.html").status, 0);
    const std::string html = contentsOf(path() / "sheets.html");
    EXPECT_EQ(countIn("sheets.html", "<section>"), 4U);
    EXPECT_EQ(countIn("sheets.html", "&lt;script&gt;&amp;"), 2U);
    EXPECT_EQ(countIn("sheets.html", "Try right, down, left, then up."), 2U);
    EXPECT_LT(html.rfind(">Name<"), html.find("Answer&nbsp;key"));
    EXPECT_THAT(html, testing::AllOf(HasSubstr("Route: RR"), HasSubstr("Best walls: (2, 1)")));
}

TEST_F(Teaching, AFilmHasAFrameAStepAndEndsOnTheLastMoment) {
    ASSERT_EQ(
        run("for out in film.gif end.png; do clew render fork.maze -o $out --algorithm a-star; done").status,
        0);
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> film(
        DGifOpenFileName((path() / "film.gif").c_str(), nullptr),
        [](GifFileType* file) { DGifCloseFile(file, nullptr); });
    ASSERT_EQ(DGifSlurp(film.get()), GIF_OK);
    ASSERT_EQ(film->ImageCount, 4);
    std::vector<GifColorType> shown(static_cast<std::size_t>(film->SWidth) * film->SHeight);
    for (const SavedImage& frame : std::span(film->SavedImages, film->ImageCount)) {
        const GifImageDesc& part = frame.ImageDesc;
        for (int at = 0; at < part.Width * part.Height; ++at) {
            if (frame.RasterBits[at] != 255)
                shown[(part.Top + at / part.Width) * film->SWidth + part.Left + at % part.Width] =
                    part.ColorMap->Colors[frame.RasterBits[at]];
        }
    }
    const Bitmap end = Bitmap::decode(contentsOf(path() / "end.png")).value();
    ASSERT_EQ(end.width * end.height, std::ssize(shown));
    int worst = 0;
    for (std::size_t at = 0; at < shown.size(); ++at)
        worst = std::max(worst, std::abs(shown[at].Green - end.pixels.get()[at][1]));
    EXPECT_LT(worst, 24);
}

TEST_F(Teaching, TheWallFollowerCanMissAWayOut) {
    write("island.maze", "S....\n.....\n..E..\n.....\n.....\n");
    const Outcome outcome = run("clew solve island.maze --algorithm wall-follower");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("in circles"));
    EXPECT_THAT(
        run("clew solve island.maze --algorithm wall-follower --json").out,
        testing::AllOf(HasSubstr(R"("solved":false)"), HasSubstr(R"("route":null,"shortest_route":"DDRR")")));
}

}  // namespace
}  // namespace clew::test
