#include "maze/solver.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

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

    void push(Direction move) const { steps.emplace_back(Step::Kind::Push, move); }
    void pop(std::span<const Direction> moves) const {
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
          moves_(std::make_unique_for_overwrite<Direction[]>(board.positionCount())),
          forks_(std::make_unique_for_overwrite<Fork[]>(board.positionCount())) {
        for (unsigned untried = 1; untried <= everyDirection; ++untried) {
            const Direction move = *std::ranges::find_if(
                strategy.order, [&](Direction way) { return (untried & bitOf(way)) != 0; });
            const unsigned back = Graph::reversible ? bitOf(opposite(move)) : 0;
            choices_[untried] = {graph.heading(move), move, static_cast<std::uint8_t>(untried & ~bitOf(move)),
                                 static_cast<std::uint8_t>(everyDirection & ~back)};
        }
    }

    Solution search(std::span<const Position> thread) {
        for (const Position position : thread) graph_.visit(Graph::node(position));
        Solution solution;
        for (std::size_t top = thread.size(); top-- > 0;) {
            const Node root = Graph::node(thread[top]);
            if (const auto depth = strategy_.peek ? explore<true>(root) : explore<false>(root)) {
                solution.solved = true;
                solution.route.assign(moves_.get(), moves_.get() + *depth);
                break;
            }
            if (top == 0) break;
            recorder_.windBack();
            ++solution.windBacks;
        }
        solution.deadEnds = deadEnds_;
        solution.steps = solution.route.size() + 2 * deadEnds_ + solution.windBacks;
        return solution;
    }

private:
    using Node = typename Graph::Node;

    /// What to do with a given set of untried moves.
    struct Choice {
        typename Graph::Heading heading;
        Direction move;
        std::uint8_t rest;
        /// The moves worth trying after this one.
        std::uint8_t onward;
    };

    struct Fork {
        Position position;
        std::uint32_t depthAndUntried;
    };

    /// Tries everything that can be reached from `node`. Returns the stack's depth on reaching an exit.
    template <bool peek>
    std::optional<std::size_t> explore(Node node) {
        // Locals, because a store to a byte would make the compiler reload every member.
        const Graph graph = graph_;
        const auto choices = choices_;
        Direction* const moves = moves_.get();
        Fork* const firstFork = forks_.get();
        Fork* nextFork = firstFork;
        std::uint32_t depth = 0;
        std::size_t deadEnds = 0;
        unsigned untried = everyDirection;

        const auto push = [&](const Choice& choice) {
            node = graph.after(node, choice.heading);
            const Site site = graph.site(node);
            graph.visit(node);
            moves[depth++] = choice.move;
            recorder_.push(choice.move);
            return site;
        };
        const auto popTo = [&](std::uint32_t kept) {
            recorder_.pop({moves + kept, moves + depth});
            deadEnds += depth - kept;
            depth = kept;
        };
        const auto isOpen = [&](const Choice& choice) {
            return graph.site(graph.after(node, choice.heading)).isOpen();
        };

        while (untried != 0 || nextFork != firstFork) {
            if (untried == 0) {
                const Fork fork = *--nextFork;
                node = Graph::node(fork.position);
                untried = fork.depthAndUntried & everyDirection;
                popTo(fork.depthAndUntried >> 4U);
            }
            if (peek) untried = preferExit(node, untried);
            const Choice& choice = choices[untried];
            if (!isOpen(choice)) {
                untried = choice.rest & openMoves(graph, choices, node);
                continue;
            }
            // Written always and kept sometimes: a branch here could not be predicted.
            *nextFork = {Graph::position(node), depth << 4U | choice.rest};
            nextFork += choice.rest != 0;

            Site site = push(choice);
            graph.prefetchAround(node);
            const bool walksOn = site.isPassage() && isOpen(choice);
            if (walksOn) site = push(choice);
            if (site.isExit()) {
                deadEnds_ += deadEnds;
                return depth;
            }
            // At the end of a passage the walls tell which moves are open. In open ground many neighbours
            // are visited, and looking at all four is quicker than finding that out one by one.
            untried = Graph::reversible && !walksOn ? openMoves(graph, choices, node)
                                                    : site.moves() & choice.onward;
        }
        popTo(0);
        deadEnds_ += deadEnds;
        return std::nullopt;
    }

    static unsigned openMoves(Graph graph, const std::array<Choice, 16>& choices, Node node) {
        const auto ifOpen = [&](Direction way) {
            return graph.site(graph.after(node, choices[bitOf(way)].heading)).bits / Site::openBit *
                   bitOf(way);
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
    // Sized for the deepest search and left untouched, so only the part in use takes memory.
    std::unique_ptr<Direction[]> moves_;
    std::unique_ptr<Fork[]> forks_;
    std::size_t deadEnds_ = 0;
};

template <class Recorder>
Solution backtrack(const Board& board, Strategy strategy, std::span<const Position> thread,
                   Recorder recorder) {
    return withGraph(
        board, [&](auto graph) { return Backtracker(board, graph, strategy, recorder).search(thread); });
}

}  // namespace

Solution solve(const Board& board, Strategy strategy) {
    return backtrack(board, strategy, std::array{board.start()}, NoRecorder{});
}

Trace record(const Board& board, Strategy strategy) {
    return record(board, strategy, std::array{board.start()});
}

Trace record(const Board& board, Strategy strategy, std::span<const Position> thread) {
    Trace trace{.thread = {thread.begin(), thread.end()}};
    trace.solution = backtrack(board, strategy, thread, StepRecorder{trace.steps});
    trace.steps.shrink_to_fit();
    return trace;
}

}  // namespace clew
