#include <bit>
#include <cmath>

#include <gtest/gtest.h>

#include "generators/trees.hpp"

namespace clew::test {
namespace {

using Node = Lattice::Node;

/// In nodes, as rows and columns.
constexpr auto strips = std::to_array<Cell>({{2, 5'000}, {5'000, 2}, {10, 5'000}, {5'000, 10}, {31, 501}});

Lattice wilsonTree(Cell size, Dice& dice) {
    Lattice lattice(size.row, size.col);
    linkByWilson(lattice, dice).finish();
    return lattice;
}

Lattice wilsonTree(Cell size) {
    Dice dice(1);
    return wilsonTree(size, dice);
}

/// Wilson's algorithm with free walks, which makes every tree equally likely.
Lattice uniformTree(Cell size) {
    Dice dice(1);
    Lattice lattice(size.row, size.col);
    std::vector<bool> inTree(lattice.size());
    inTree[lattice.node({size.row / 2, size.col / 2})] = true;
    std::vector<Direction> leftBy(lattice.size());
    for (Node first = 0; first < lattice.size(); ++first) {
        for (Node node = first; !inTree[node]; node = lattice.beside(node, leftBy[node]))
            leftBy[node] = dice.among(lattice.ways(node));
        for (Node node = first; !inTree[node]; node = lattice.link(node, leftBy[node])) inTree[node] = true;
    }
    return lattice;
}

/// FNV-1a.
std::uint32_t hashOfLinks(const Lattice& lattice) {
    std::uint32_t hash = 2166136261;
    for (Node node = 0; node < lattice.size(); ++node) hash = (hash ^ lattice.links(node)) * 16777619;
    return hash;
}

template <class Measure>
double meanOverLinks(const Lattice& lattice, Measure measure) {
    double sum = 0;
    for (Node node = 0; node < lattice.size(); ++node) sum += measure(lattice.links(node));
    return sum / static_cast<double>(lattice.size());
}

/// Counts the rolls made so far, by finding the next two among those of fresh dice.
std::size_t rollsMade(Dice& dice, std::uint64_t seed) {
    const auto roll = [](Dice& from, std::uint64_t before) { return before << 32U | from.below(UINT32_MAX); };
    const std::uint64_t next = roll(dice, roll(dice, 0));
    Dice fresh(seed);
    std::size_t count = 0;
    for (std::uint64_t pair = roll(fresh, roll(fresh, 0)); pair != next; pair = roll(fresh, pair)) ++count;
    return count;
}

TEST(Wilson, RollsAFewTimesANodeOnAStrip) {
    for (const Cell size : strips) {
        Dice dice(1);
        const std::size_t nodes = wilsonTree(size, dice).size();
        EXPECT_LT(rollsMade(dice, 1), 40 * nodes) << size.row << " by " << size.col;
    }
}

TEST(Wilson, LinksAStripIntoOneTree) {
    for (const Cell size : strips) {
        const Lattice lattice = wilsonTree(size);
        std::vector<bool> reached(lattice.size());
        std::vector<Node> queue{0};
        reached[0] = true;
        std::size_t linkEnds = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Node node = queue[next];
            for (const Direction way : allDirections) {
                if ((lattice.links(node) & bitOf(way)) == 0) continue;
                ++linkEnds;
                const Node other = lattice.beside(node, way);
                if (!reached.at(other)) queue.push_back(other);
                reached[other] = true;
            }
        }
        EXPECT_EQ(queue.size(), lattice.size());
        EXPECT_EQ(linkEnds, 2 * (lattice.size() - 1));
    }
}

TEST(Wilson, AStripHasEachShapeOfNodeAsOftenAsAUniformTree) {
    for (const Cell size : {Cell{20, 2'000}, Cell{2'000, 20}}) {
        const Lattice found = wilsonTree(size);
        const Lattice expected = uniformTree(size);
        for (unsigned shape = 1; shape <= everyDirection; ++shape) {
            const auto isShape = [&](unsigned links) { return links == shape; };
            EXPECT_NEAR(meanOverLinks(found, isShape), meanOverLinks(expected, isShape), 0.007) << shape;
        }
    }
}

// A uniform tree has a link as often as the resistance across it, which for a ladder's rung is 1/√3.
TEST(Wilson, TheThinnestStripHasTheRungsOfAUniformTree) {
    const auto rungEnds = [](unsigned links) {
        return std::popcount(links & (bitOf(Direction::Up) | bitOf(Direction::Down)));
    };
    EXPECT_NEAR(meanOverLinks(wilsonTree({2, 200'000}), rungEnds), 1 / std::sqrt(3.0), 0.003);
}

// People share seeds, so these two must never change.
TEST(Wilson, WalksFreelyRightUpToAStrip) {
    for (const Cell size : {Cell{2, 500}, Cell{500, 2}, Cell{32, 512}, Cell{512, 32}, Cell{500, 500}})
        EXPECT_EQ(hashOfLinks(wilsonTree(size)), hashOfLinks(uniformTree(size)));
    for (const Cell size : {Cell{2, 501}, Cell{513, 32}})
        EXPECT_NE(hashOfLinks(wilsonTree(size)), hashOfLinks(uniformTree(size)));
}

TEST(Wilson, AKnownSeedGivesAKnownStrip) {
    EXPECT_EQ(hashOfLinks(wilsonTree({10, 5'000})), 1936707016U);
    EXPECT_EQ(hashOfLinks(wilsonTree({5'000, 10})), 1624032882U);
}

}  // namespace
}  // namespace clew::test
