#include "maze/solver.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "maze/graph.hpp"

namespace clew {
namespace {

struct NoRecorder {
    void push(Direction /*move*/) {}
    void pop(std::span<const Direction> /*moves*/) {}
    void windBack() {}
};

struct StepRecorder {
    std::vector<Step>& steps;
    std::size_t& turnsBack;

    void push(Direction move) const { steps.emplace_back(Step::Kind::Push, move); }
    void pop(std::span<const Direction> moves) const {
        if (!moves.empty() && steps.back().kind() == Step::Kind::Push) ++turnsBack;
        std::for_each(moves.rbegin(), moves.rend(),
                      [&](Direction move) { steps.emplace_back(Step::Kind::Pop, move); });
    }
    void windBack() const { steps.emplace_back(Step::Kind::WindBack); }
};

/// Depth-first search. The stack is kept as its moves, plus the forks that still have a move to try, so
/// that backing out of a corridor is one assignment.
template <class Graph, class Recorder>
class Backtracker {
public:
    Backtracker(const Board& board, Graph graph, Strategy strategy, Recorder recorder)
        : graph_(graph),
          recorder_(recorder),
          strategy_(strategy),
          pushesPerSlice_(std::min(nodesPerSlice, board.grid().tiles().size())) {
        for (unsigned untried = 1; untried <= everyDirection; ++untried) {
            const Direction move = *std::ranges::find_if(
                strategy.order, [&](Direction way) { return (untried & bitOf(way)) != 0; });
            const unsigned back = Graph::reversible ? bitOf(opposite(move)) : 0;
            choices_[untried] = {graph.heading(move), move, static_cast<std::uint8_t>(untried & ~bitOf(move)),
                                 static_cast<std::uint8_t>(everyDirection & ~back)};
        }
    }

    Task<Solution> search(std::span<const Position> thread) {
        for (const Position position : thread) graph_.visit(Graph::node(position));
        Solution solution;
        for (std::size_t top = thread.size(); top-- > 0;) {
            walk_ = {Graph::node(thread[top])};
            Outcome outcome = explore();
            for (; outcome == Outcome::Paused; outcome = explore()) co_yield Progress{};
            if (outcome == Outcome::Out) {
                solution.solved = true;
                solution.route.assign(moves_.data(), moves_.data() + walk_.depth);
                break;
            }
            if (top == 0) break;
            recorder_.windBack();
            ++solution.windBacks;
        }
        solution.deadEnds = deadEnds_;
        solution.steps = solution.route.size() + 2 * deadEnds_ + solution.windBacks;
        co_return solution;
    }

private:
    using Node = typename Graph::Node;
    using Packed = typename Graph::Packed;

    /// What to do with a given set of untried moves.
    struct Choice {
        typename Graph::Heading heading;
        Direction move;
        std::uint8_t rest;
        /// The moves worth trying after this one.
        std::uint8_t onward;
    };

    /// A place to come back to. A depth fits the bits that a tile's index does, which leaves four for the
    /// moves, and eight bytes in all keep more of the stack in the cache.
    struct Fork {
        Packed node;
        std::uint32_t depth : 28;
        std::uint32_t untried : 4;
    };

    /// Where the search stands between two slices.
    struct Walk {
        Node node{};
        unsigned untried = everyDirection;
        std::uint32_t depth = 0;
        std::size_t forks = 0;
    };

    enum class Outcome { Paused, Out, Exhausted };

    Outcome explore() {
        // Room for a whole slice, so that the loop needs no check for it.
        moves_.growTo(walk_.depth + pushesPerSlice_ + 1);
        forks_.growTo(walk_.forks + pushesPerSlice_);
        return strategy_.peek ? exploreSlice<true>() : exploreSlice<false>();
    }

    template <bool peek>
    Outcome exploreSlice() {
        // Locals, because a store to a byte would make the compiler reload every member.
        const Graph graph = graph_;
        const auto choices = choices_;
        Direction* const moves = moves_.data();
        Fork* const firstFork = forks_.data();
        Fork* nextFork = firstFork + walk_.forks;
        Node node = walk_.node;
        std::uint32_t depth = walk_.depth;
        unsigned untried = walk_.untried;
        auto pushesLeft = static_cast<std::ptrdiff_t>(pushesPerSlice_);

        const auto endWith = [&](Outcome outcome) {
            // What was pushed and is no longer on the stack.
            deadEnds_ += pushesPerSlice_ - pushesLeft + walk_.depth - depth;
            walk_ = {node, untried, depth, static_cast<std::size_t>(nextFork - firstFork)};
            return outcome;
        };

        const auto push = [&](const Choice& choice) {
            node = graph.after(node, choice.heading);
            const Site site = graph.site(node);
            graph.visit(node);
            moves[depth++] = choice.move;
            --pushesLeft;
            recorder_.push(choice.move);
            return site;
        };
        const auto popTo = [&](std::uint32_t kept) {
            recorder_.pop({moves + kept, moves + depth});
            depth = kept;
        };
        const auto isOpen = [&](const Choice& choice) {
            return graph.site(graph.after(node, choice.heading)).isOpen();
        };

        while (pushesLeft > 0) {
            if (untried == 0) {
                if (nextFork == firstFork) {
                    popTo(0);
                    return endWith(Outcome::Exhausted);
                }
                const Fork fork = *--nextFork;
                node = fork.node;
                untried = fork.untried;
                popTo(fork.depth);
            }
            if (peek) untried = preferExit(node, untried);
            const Choice& choice = choices[untried];
            if (!isOpen(choice)) {
                untried = choice.rest & openMoves(graph, choices, node);
                continue;
            }
            // Written always and kept sometimes: a branch here could not be predicted.
            *nextFork = {static_cast<Packed>(node), depth, choice.rest};
            nextFork += choice.rest != 0;

            Site site = push(choice);
            graph.prefetchAround(node);
            const bool walksOn = site.isPassage() && isOpen(choice);
            if (walksOn) site = push(choice);
            if (site.isExit()) return endWith(Outcome::Out);
            // At the end of a passage the walls tell which moves are open. In open ground many neighbours
            // are visited, and looking at all four is quicker than finding that out one by one.
            untried = Graph::reversible && !walksOn ? openMoves(graph, choices, node)
                                                    : site.moves() & choice.onward;
        }
        return endWith(Outcome::Paused);
    }

    static unsigned openMoves(Graph graph, const std::array<Choice, 16>& choices, Node node) {
        const auto ifOpen = [&](Direction way) {
            return graph.site(graph.after(node, choices[bitOf(way)].heading)).oneIfOpen() * bitOf(way);
        };
        return ifOpen(Direction::Up) + ifOpen(Direction::Down) +
               (ifOpen(Direction::Left) + ifOpen(Direction::Right));
    }

    unsigned preferExit(Node node, unsigned untried) const {
        for (const Direction way : strategy_.order) {
            if (graph_.site(graph_.after(node, choices_[bitOf(way)].heading)).isExit()) return bitOf(way);
        }
        return untried;
    }

    Graph graph_;
    Recorder recorder_;
    Strategy strategy_;
    std::array<Choice, 16> choices_{};
    std::size_t pushesPerSlice_;
    Buffer<Direction> moves_;
    Buffer<Fork> forks_;
    Walk walk_;
    std::size_t deadEnds_ = 0;
};

template <class Graph, class Recorder>
Task<Solution> backtrackOn(const Board& board, Strategy strategy, std::span<const Position> thread,
                           Recorder recorder) {
    typename Graph::Sites sites(board);
    Backtracker backtracker(board, Graph(board, sites), strategy, recorder);
    co_return co_await backtracker.search(thread);
}

template <class Recorder>
Task<Solution> backtrack(const Board& board, Strategy strategy, std::span<const Position> thread,
                         Recorder recorder) {
    return onGraphOf(board, [&]<class Graph>(std::type_identity<Graph>) {
        return backtrackOn<Graph>(board, strategy, thread, recorder);
    });
}

}  // namespace

Task<Solution> solving(const Board& board, Strategy strategy) {
    const std::array thread{board.start()};
    co_return co_await backtrack(board, strategy, thread, NoRecorder());
}

Task<Trace> recording(const Board& board, Strategy strategy) {
    return recording(board, strategy, {board.start()});
}

Task<Trace> recording(const Board& board, Strategy strategy, std::vector<Position> thread) {
    Trace trace{.thread = std::move(thread)};
    const StepRecorder recorder{trace.steps, trace.turnsBack};
    trace.solution = co_await backtrack(board, strategy, trace.thread, recorder);
    trace.steps.shrink_to_fit();
    co_return trace;
}

}  // namespace clew
