#include "game/homework/marking.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/homework/parting.hpp"
#include "game/view/shown_search.hpp"

namespace clew {
namespace {

constexpr Direction transposed(Direction way) {
    return std::array{Direction::Left, Direction::Right, Direction::Up, Direction::Down}[indexOf(way)];
}

constexpr Cell transposed(Cell cell) {
    return {cell.col, cell.row};
}

Order transposed(Order order) {
    for (Direction& way : order) way = transposed(way);
    return order;
}

Answer transposed(Answer answer) {
    if (auto* cells = std::get_if<std::vector<Cell>>(&answer)) {
        for (Cell& cell : *cells) cell = transposed(cell);
    } else if (auto* moves = std::get_if<std::vector<Direction>>(&answer)) {
        for (Direction& move : *moves) move = transposed(move);
    } else if (const auto* table = std::get_if<MarkTable>(&answer)) {
        MarkTable turned{table->cols, table->rows};
        for (int col = 0; col < table->cols; ++col) {
            for (int row = 0; row < table->rows; ++row) turned.digits += table->at({row, col});
        }
        return turned;
    }
    return answer;
}

Task<std::optional<Parting>> comparing(const Board& board, Strategy strategy, const Answer& answer) {
    const Trace trace = co_await recording(board, strategy);
    if (const auto* table = std::get_if<MarkTable>(&answer)) {
        const MarkTable right = co_await tabulating(board, strategy);
        co_return partingOf(*table, right, board, trace);
    }
    if (const auto* cells = std::get_if<std::vector<Cell>>(&answer))
        co_return partingOf(*cells, board, trace);
    if (const auto* moves = std::get_if<std::vector<Direction>>(&answer))
        co_return partingOf(*moves, board, trace);
    if (std::holds_alternative<NoAnswer>(answer))
        co_return Parting{"It holds no table, no positions and no moves."};
    if (!trace.solution.solved) co_return std::nullopt;
    co_return Parting{"It says that there is no way out, but there is one.", trace.steps.size()};
}

std::string otherOrderInWords(Order tried, Order asked) {
    return fmt::format(
        fmt::runtime(tried == transposed(asked)
                         ? "It tries the order {}, not {}. Its steps in rows and in columns may be swapped."
                         : "It tries another order, such as {}, not {}."),
        spell(tried), spell(asked));
}

/// The nearest to the right one first, since several may give the same answer.
std::vector<Order> otherOrders(Order asked) {
    std::vector<Order> orders = allOrders();
    std::erase(orders, asked);
    std::ranges::stable_sort(orders, {}, [&](const Order& order) {
        return order == transposed(asked) ? -4 : asked.begin() - std::ranges::mismatch(asked, order).in1;
    });
    return orders;
}

}  // namespace

Task<MarkTable> tabulating(const Board& board, Strategy strategy) {
    const SearchPlan plan{.strategy = strategy};
    const std::unique_ptr<ShownSearch> search = co_await ShownSearch::making(board, plan, std::nullopt);
    co_await search->seeking(search->cursor().length());
    const Grid& grid = board.grid();
    MarkTable table{grid.rows(), grid.cols()};
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col)
            table.digits += classicDigit(grid, search->overlay(), grid.index({row, col}));
    }
    co_return table;
}

MarkTable withoutDeadEnds(MarkTable table) {
    std::ranges::replace(table.digits, '3', '0');
    return table;
}

Task<Marking> marking(const Board& board, Strategy strategy, Answer answer) {
    Marking result;
    result.parting = co_await comparing(board, strategy, answer);
    if (result.isRight() || std::holds_alternative<NoAnswer>(answer) ||
        std::holds_alternative<SaysNoWayOut>(answer))
        co_return result;
    const auto because = [&](Mistake cause, std::string explanation) {
        return Marking{result.parting, cause, std::move(explanation)};
    };

    // A program that also reads the maze that way round tries its moves that way round.
    const Answer turned = transposed(answer);
    const std::array<Strategy, 2> readings{strategy, {transposed(strategy.order), strategy.peek}};
    for (const Strategy tried : readings) {
        if (!co_await comparing(board, tried, turned))
            co_return because(Mistake::Swapped, "Its rows and columns are swapped.");
    }
    for (const Order order : otherOrders(strategy.order)) {
        const Strategy tried{order, strategy.peek};
        if (!co_await comparing(board, tried, answer))
            co_return because(Mistake::OtherOrder, otherOrderInWords(order, strategy.order));
    }
    const Strategy otherPeek{strategy.order, !strategy.peek};
    if (!co_await comparing(board, otherPeek, answer)) {
        co_return because(Mistake::Peek,
                          strategy.peek
                              ? "It does not look ahead for an exit that is one move away."
                              : "It looks ahead, and takes an exit that is one move away out of turn.");
    }
    if (const auto* table = std::get_if<MarkTable>(&answer)) {
        const MarkTable right = co_await tabulating(board, strategy);
        if (isSameTable(*table, withoutDeadEnds(right), board)) {
            const Trace trace = co_await recording(board, strategy);
            result.parting = firstUnmarking(board, trace).value_or(*result.parting);
            co_return because(Mistake::Unmarks,
                              "It unmarks tiles on the way back, so its dead ends look unvisited.");
        }
    }
    co_return result;
}

}  // namespace clew
