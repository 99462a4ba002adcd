// How the characters, the thread and the board answer what happens.

#include <set>

#include <gmock/gmock.h>

#include "game/play/play.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

class Reacting : public testing::Test {
protected:
    void start(const Board& board) { play.emplace(makingPuzzle(board).finish()); }
    void walk(Action action) { play->walk(std::array{action}, now_); }
    void undo() { play->undo(now_); }
    void pass(int milliseconds) { play->advance(now_ += Duration(milliseconds)); }
    TileMotion tiles() const { return play->scene().motion; }

    std::optional<Play> play;

private:
    Time now_;
};

TEST_F(Reacting, TheBallSquashesAgainstAWallAndAtTheEndOfASlide) {
    start(boardOf({"S~~~#", "E####"}));
    walk(Action::Up);
    pass(50);
    EXPECT_THAT(play->ball(), testing::FieldsAre(testing::_, testing::Gt(0.9), Direction::Up));
    walk(Action::Right);
    pass(50);
    EXPECT_EQ(play->ball().squash, 0) << "it is still sliding";
    pass(160);
    EXPECT_THAT(play->ball(), testing::FieldsAre(testing::_, testing::Gt(0.9), Direction::Right));
    pass(500);
    EXPECT_EQ(play->ball().squash, 0);
    EXPECT_FALSE(play->isAnimating());
}

TEST_F(Reacting, TheBallShrinksAsItUnwindsAndTheThreadDrawsInAsItGoesBack) {
    start(boardOf({"S....E"}));
    const double whole = play->ball().stance.size;
    for (int step = 0; step < 3; ++step) walk(Action::Right);
    pass(1'000);
    EXPECT_LT(play->ball().stance.size, 0.85 * whole);
    EXPECT_EQ(tiles().slack, TileMotion::steps);
    for (int step = 0; step < 3; ++step) undo();
    pass(50);
    EXPECT_EQ(tiles().slack, 0);
    pass(1'000);
    EXPECT_EQ(tiles().slack, TileMotion::steps);
    EXPECT_EQ(play->ball().stance.size, whole);
}

TEST_F(Reacting, AKeyWaitsForTheBallAndThenFliesWhileItsDoorsOpen) {
    start(boardOf({"Sb.BE"}));
    walk(Action::Right);
    pass(50);
    ASSERT_EQ(play->reactions().flyingKeys().size(), 1U);
    EXPECT_EQ(play->reactions().flyingKeys()[0].flight.share(), 0);
    EXPECT_THAT(tiles(), testing::FieldsAre(testing::_, keyOf(keyTile(1)), 0));
    pass(220);
    EXPECT_EQ(tiles().opened, 2);
    undo();
    EXPECT_THAT(play->reactions().flyingKeys(), testing::IsEmpty());
}

TEST_F(Reacting, AWinTakesTheBallThroughTheArchAndTheThreadRingsAndStaysTaut) {
    start(boardOf({"SE"}));
    walk(Action::Right);
    std::set<int> slacks;
    for (int frame = 0; frame < 80; ++frame) {
        pass(16);
        slacks.insert(tiles().slack);
    }
    EXPECT_THAT(slacks, testing::IsSupersetOf({-2, 0, 2}));
    EXPECT_EQ(tiles().slack, 0);
    EXPECT_EQ(play->ball().stance.size, 0);
    EXPECT_FALSE(play->isAnimating());
}

TEST(SolverPose, LooksEachWayThatItTriesAndIsDismayedAtADeadEnd) {
    const PuzzlePtr puzzle = makingPuzzle(boardOf({"ES", "#."})).finish();
    Cursor cursor(puzzle->board, puzzle->trace);
    std::string seen;
    for (; !cursor.atEnd(); cursor.forward()) {
        seen += '|';
        for (int moment = 0; moment < 100; ++moment) {
            const SolverPose pose = solverPoseAt(cursor, moment / 100.0);
            const char sign = pose.isDismayed ? '!' : spell(std::array{pose.gaze.value()})[0];
            if (seen.back() != sign) seen += sign;
        }
    }
    EXPECT_EQ(seen, "|D|DRUL!|RUL");
}

}  // namespace
}  // namespace clew::test
