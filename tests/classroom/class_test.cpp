#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "base/fingerprint.hpp"
#include "classroom/owners.hpp"
#include "classroom/roster.hpp"
#include "game/homework/homework.hpp"
#include "platform/zip.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* canvasExport =
    "Student,ID,SIS User ID,SIS Login ID,Section,\"Quiz\n1 (88)\",Final Score\n"
    ",,,,,Manual Posting,\n    Points Possible,,,,,10,(read only)\n"
    "\"Lee, Ann\",101,S01,alee,CS1,9,90\n\"Lee, Ann\",102,S02,alee2,CS2,7,70\n\"Student, "
    "Test\",999,,ab12,CS1,,\n";

/// Each student as "name/key".
std::string studentsIn(std::string_view bytes, const std::vector<std::string>& nameColumns = {}) {
    const auto list = readClassList(bytes, nameColumns);
    if (!list) return (list.error().sample.empty() ? "refused: " : "asks: ") + list.error().message;
    std::vector<std::string> students;
    for (const Student& student : list->students) students.push_back(student.name + '/' + student.key);
    return fmt::to_string(fmt::join(students, ", "));
}

TEST(ClassList, GivesEachNameOfAPlainListAFileOfItsOwn) {
    EXPECT_EQ(
        studentsIn(
            "\ufeffAnn Lee\r\n\r\n  ann lee \r\n\"Lee, Bo\",\n../../x\ty\n-rf\n王小明\n---\nO\"Neil\n"),
        "Ann Lee/Ann Lee, ann lee B/ann lee B, Lee Bo/Lee Bo, x y/x y, rf/rf, 王小明/王小明, O Neil/O Neil");
    EXPECT_EQ(studentsIn("Name\nLee, Ann\nKing, Bo, Jr.\nCy,cy@school.test\n"),
              "Lee Ann/Lee Ann, King Bo Jr/King Bo Jr, Cy/Cy");
    EXPECT_EQ(studentsIn("Last name,First name,Email\nGarcía,José,jg@school.test\n"),
              "García José/García José");
}

TEST(ClassList, FindsTheNamesAndIdsInEachSystemsExport) {
    EXPECT_EQ(studentsIn(canvasExport), "Lee Ann/101, Lee Ann 102/102");
    for (const char separator : trim(csvSeparators, " ")) {
        std::string moodle =
            "\ufeff\"First name\",\"Last name\",\"ID number\",\"Email "
            "address\",Groups\nAnn,Lee,007,a@s.test,A\nBo,Ek,,b@s.test,\n";
        std::ranges::replace(moodle, ',', separator);
        EXPECT_EQ(studentsIn(moodle), "Ann Lee/7, Bo Ek/Bo Ek") << separator;
    }
    std::string blackboard = "\xff\xfe";
    for (const char c : std::string_view("\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student "
                                         "ID\"\r\n\"Lee\"\t\"Ann\"\t\"alee\"\t\"\"\r\n"))
        blackboard += {c, '\0'};
    EXPECT_EQ(studentsIn(blackboard), "Lee Ann/alee");
    EXPECT_EQ(studentsIn("First Name,Last Name,SID,Email,Total Score\nAnn,Lee,31,a@s.test,4\n"),
              "Ann Lee/31");
    EXPECT_EQ(studentsIn("学号  姓名 成绩\n20270101  张三 88\n"), "张三/20270101");
    EXPECT_EQ(studentsIn("高一(3)班名单,,,\n序号,学号,姓\u3000名,班级\n1,20270101,张三,3班\n"),
              "张三/20270101");
}

TEST(ClassList, AnIdIsTheSameHoweverASpreadsheetWritesIt) {
    for (const char* id : {"2027000", "02027000", "2027000.0", "2027000,00", "2,027,000", "2.027.000",
                           "2\u00a0027\u00a0000", "２０２７０００"})
        EXPECT_EQ(studentsIn(fmt::format("Name;ID\nAnn;{}\nTotal;9\n", id)), "Ann/2027000") << id;
}

TEST(ClassList, AsksOrRefusesWhereItCannotTell) {
    const char* german = "Nr;Vorname;Nachname;Note\n1;Ann;Lee;2\n";
    EXPECT_THAT(studentsIn(german), HasSubstr("asks"));
    EXPECT_EQ(studentsIn(german, {"vorname", "Nachname"}), "Ann Lee/Ann Lee");
    EXPECT_THAT(studentsIn(german, {"Name"}), HasSubstr("no row has the heading"));
    EXPECT_THAT(studentsIn("Ann,87\nBo,\nCy,\n"), HasSubstr("asks"));
    EXPECT_THAT(studentsIn("Ann,A\nBo,B+\n"), HasSubstr("asks"));
    EXPECT_EQ(studentsIn("Ann,87\nBo,\n", {"1"}), "Ann/Ann, Bo/Bo");
    EXPECT_THAT(studentsIn("\xd0\xd5\xc3\xfb\n"), HasSubstr("CSV UTF-8"));
    EXPECT_THAT(studentsIn("\n"), HasSubstr("no names"));
    EXPECT_THAT(studentsIn("Name,ID\nAnn,2.03E+11\n"), HasSubstr("has rounded an id"));
    EXPECT_THAT(studentsIn("Name,ID\nAnn,7\nBo,007\n"), HasSubstr("lines 2 and 3 have the same id"));
    EXPECT_THAT(studentsIn("Name,ID\n\"Ann,1\nBo,2\n"), HasSubstr("line 2 has a quote"));
    EXPECT_THAT(studentsIn("Name,ID\nLee, Ann,1\n"), HasSubstr("line 2 has more cells"));
}

TEST(ClassList, ARosterKeepsOnlyNamesAndIdsAndEverybodysMaze) {
    const std::string roster = rosterOf(readClassList(canvasExport).value());
    EXPECT_EQ(roster,
              "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Maze file\r\n"
              "\"Lee, Ann\",101,S01,alee,,Lee Ann\r\n\"Lee, Ann\",102,S02,alee2,,Lee Ann 102\r\n");
    const ClassList later = readClassList("Student,ID\n\"Lee, Ann\",103\n\"Renamed, Ann\",102\n").value();
    EXPECT_EQ(studentsIn(rosterOf(joinedClass(readClassList(roster).value(), later))),
              "Lee Ann 103/103, Lee Ann 102/102, Lee Ann/101");
    EXPECT_THAT(rosterOf(readClassList("Name,SID,Email\nAnn,1,al@s.test\n").value()),
                HasSubstr("Ann,1,al,Ann"));
    const std::vector<std::string> column{"Wer"};
    EXPECT_EQ(studentsIn(rosterOf(readClassList("Wer,ID\nAnn,1\n", column).value())), "Ann/1");
}

TEST(Owners, AreFoundByNameLoginOrNumberInAnyScript) {
    const ClassList list =
        readClassList(
            "Name,ID,Username\nAnn,3\nAnn Lee,5101,alee\nAnn Lee,5102,alee2\nO'Neil,2027\nGarcía José,17\n"
            "Łukasz Żak,18\n张三,20270101\n张三丰,20270102\nЙгорь Петров,19\n김민준,20\nStudent "
            "1,21\nStudent 12,22\n")
            .value();
    const Owners owners(list.students);
    for (const auto& [path, expected] :
         std::initializer_list<std::pair<const char*, std::vector<std::size_t>>>{
             {"out/ann.txt", {0}},
             {"3.txt", {0}},
             {"hw3.txt", {}},
             {"joanna.txt", {}},
             {"Ann/hw3_ANN_LEE_output.txt", {1, 2}},
             {"leeann_LATE_5102_5101x_out.txt", {1, 2}},
             {"leeann_LATE_5102_2027_out.txt", {2}},
             {"Task_alee2_attempt_out.txt", {2}},
             {"Task_alee_attempt_out.txt", {1}},
             {"o_neil.txt", {3}},
             {"submission_2027/out.txt", {}},
             {"JOSÉ GARCI\u0301A_9_assignsubmission_file/out.txt", {4}},
             {"hw2lukaszzakfinal.txt", {5}},
             {"迷宫作业张三最终版.txt", {6}},
             {"张三丰的作业.txt", {7}},
             {"作业20270102.txt", {7}},
             {"петрови\u0306горь.txt", {8}},
             {"\u1100\u1175\u11b7\u1106\u1175\u11ab\u110c\u116e\u11ab.txt", {9}},
             {"student1_2.txt", {10}},
             {"hw1-student12.txt", {11}},
             {"Ann/o_neil.txt", {0, 3}}})
        EXPECT_EQ(owners.of(path).students, expected) << path;
}

TEST(HandIns, ComeOutOfAZipWithinItsLimits) {
    const auto found =
        unpacked(zipped(std::vector<NamedBytes>{{"张三/out.txt", "RR"},
                                                {"张三/main.py", ""},
                                                {"__MACOSX/._out.txt", ""},
                                                {"big.txt", std::string(largestAnswer + 1, '0')}}),
                 "in.zip");
    ASSERT_EQ(found.value().size(), 2U);
    EXPECT_EQ(found->at(0).path, "in.zip/张三/out.txt");
    EXPECT_EQ(found->at(0).read(), "RR");
    EXPECT_THAT(found->at(1).read().error(), HasSubstr("16 MB"));

    std::vector<NamedBytes> many;
    for (std::size_t nth = 0; nth <= mostInZip; ++nth) many.push_back({std::to_string(nth), ""});
    EXPECT_THAT(unpacked(zipped(many), "").error(), HasSubstr("20,000"));
    EXPECT_THAT(unpacked("PK\3\4", "").error(), HasSubstr("damaged"));
}

TEST(HandIns, AZipsClaimsAreCheckedBeforeAndAfterUnpacking) {
    const auto claiming = [](std::size_t files, char sizeInMegabytes) {
        std::vector<NamedBytes> small;
        while (small.size() < files) small.push_back({std::to_string(small.size()), std::string(99, '0')});
        std::string zip = zipped(small);
        for (std::size_t at = 0; (at = zip.find("PK\1\2", at)) != std::string::npos; ++at)
            zip[at + 26] = static_cast<char>(sizeInMegabytes << 4);
        return unpacked(zip, "").error();
    };
    EXPECT_THAT(claiming(20, 7), HasSubstr("128 MB"));
    EXPECT_THAT(claiming(1, 7), HasSubstr("damaged"));
}

class AClass : public testing::Test {
protected:
    static std::shared_ptr<const Homework> homeworkOf(std::string_view list, std::uint64_t seed = 7) {
        return Homework::making({seed}, readClassList(list).value()).finish().value();
    }
    std::string bareMazeOf(std::size_t student) const {
        return digitsOf(homework->mazes[student].board->grid());
    }
    std::string routeOf(std::size_t student) const {
        return spell(solve(*homework->mazes[student].board, {}).route);
    }
    static HomeworkMarks marksOf(const std::shared_ptr<const Homework>& set,
                                 const std::vector<NamedBytes>& files) {
        return HomeworkMarks::making(
                   set, std::make_shared<std::vector<HandIn>>(unpacked(zipped(files), "").value()),
                   Accept::Solver)
            .finish();
    }
    std::vector<std::string> verdictsOn(const std::vector<NamedBytes>& files) const {
        const HomeworkMarks marks = marksOf(homework, files);
        std::vector<std::string> verdicts;
        for (const auto& own : marks.byStudent) verdicts.emplace_back(own ? nameOf(own->verdict) : "none");
        for (const MarkedFile& stray : marks.strays) verdicts.push_back(stray.path);
        return verdicts;
    }

    std::shared_ptr<const Homework> homework = homeworkOf("Name,ID\nAnn Lee,11\nAnn Lee,12\n=Bo,13\n");
};

TEST_F(AClass, HasMazesThatFollowFromTheSeedAndTheIdAlone) {
    EXPECT_EQ(digitsOf(homeworkOf("ID;Name;Grade\n012;Ann Smith;B\n")->mazes[0].board->grid()),
              bareMazeOf(1));
    EXPECT_NE(bareMazeOf(0), bareMazeOf(1));
    // As released.
    EXPECT_EQ(fingerprintOf(digitsOf(homeworkOf("Ann Lee\n")->mazes[0].board->grid())), "5ca36c4ab20564fc");
}

TEST_F(AClass, HasNoAnswerMarkedAgainstAMazeThatMayNotBeItsOwn) {
    EXPECT_THAT(verdictsOn({{"ann_lee.txt", routeOf(1)}, {"bo.txt", routeOf(2)}}),
                ElementsAre("none", "none", "right", "ann_lee.txt"));
    EXPECT_THAT(verdictsOn({{"ann_lee.txt", bareMazeOf(1) + routeOf(1)},
                            {"submission_13/out.txt", bareMazeOf(0) + "DDDDDDDDDDDDDDDDD"}}),
                ElementsAre("wrong", "right", "none"));
    EXPECT_THAT(verdictsOn({{"bo.txt", bareMazeOf(0) + routeOf(0)}}), ElementsAre("none", "none", "check"));
    const auto other = homeworkOf("Ann Lee\nBo\n");
    const std::string boRoute = spell(solve(*other->mazes[1].board, {}).route);
    EXPECT_EQ(marksOf(other, {{"Joann Leeds.txt", "UUU"}, {"bo.txt", boRoute}}).byStudent[0].value().verdict,
              Verdict::Check);
    const HomeworkMarks underOtherSeed = marksOf(homeworkOf("Name,ID\nBo,13\n", 8), {{"bo.txt", routeOf(2)}});
    EXPECT_TRUE(underOtherSeed.isSeedInDoubt);
    EXPECT_EQ(underOtherSeed.byStudent[0].value().verdict, Verdict::Check);
}

TEST_F(AClass, GetsOneVerdictAStudent) {
    EXPECT_THAT(verdictsOn({{"bo_attempt.txt", "Submitted 5 January"},
                            {"bo_attempt_out.txt", routeOf(2)},
                            {"11.txt", routeOf(0)},
                            {"ann lee 11 again.txt", "UUU"},
                            {"12.png", std::string("\x89PNG\0", 5)}}),
                ElementsAre("check", "check", "right"));
}

TEST_F(AClass, HasARowEachInTheGradebookWhereNamesStayText) {
    const HomeworkMarks marks = marksOf(homework, {{"bo.txt", routeOf(2)}, {"11.txt", "UUU"}});
    EXPECT_THAT(gradebookOf(homework->list, marks.byStudent, false),
                testing::MatchesRegex(
                    ".*Name,ID,Maze score,Maze verdict,Maze comment\r\nAnn Lee,11,0,wrong,\"After .*\"\r\n"
                    "Ann Lee,12,,no answer,\r\n'=Bo,13,1,right,\r\n"));
}

TEST(Assignment, ASeedSpellsAllThatWasChosen) {
    for (const char* seed : {"0", "4821", "4821-21", "7-RDLU", "7-11-ULDR-peek"})
        EXPECT_EQ(Assignment::parse(seed).value().seed(), seed);
    for (const char* seed : {"", "x", "7-", "7-9", "7-66", "7 8", "-7", "99999999999999999999999"})
        EXPECT_FALSE(Assignment::parse(seed)) << seed;
}

}  // namespace
}  // namespace clew::test
