#include "classroom/marking.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "classroom/divergence.hpp"
#include "maze/cursor.hpp"

namespace clew {
namespace {

Task<AnswerTable> tabulating(const Board& board, const Trace& trace) {
    const Grid& grid = board.grid();
    AnswerTable table{grid.rows(), grid.cols()};
    for (int row = 0; row < grid.rows(); ++row) {
        for (const Tile tile : grid.row(row)) table.digits += tile == Tile::Wall ? '1' : '0';
    }
    const auto write = [&](Position position, char digit) {
        const Cell cell = board.cell(position);
        table.digits[static_cast<std::size_t>(cell.row) * table.cols + cell.col] = digit;
    };
    Cursor cursor(board, trace);
    for (Pacer pacer; !cursor.atEnd();) {
        write(cursor.forward().position, '3');
        if (pacer.isDue()) co_yield Progress{cursor.played(), cursor.length()};
    }
    for (const Position position : cursor.stack()) write(position, trace.solution.solved ? '2' : '3');
    co_return table;
}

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
    if (auto* cells = std::get_if<std::vector<Cell>>(&answer.content)) {
        for (Cell& cell : *cells) cell = transposed(cell);
    } else if (auto* moves = std::get_if<std::vector<Direction>>(&answer.content)) {
        for (Direction& move : *moves) move = transposed(move);
    } else if (const auto* table = std::get_if<AnswerTable>(&answer.content)) {
        AnswerTable turned{table->cols, table->rows};
        for (int col = 0; col < table->cols; ++col) {
            for (int row = 0; row < table->rows; ++row) turned.digits += table->at({row, col});
        }
        answer.content = std::move(turned);
    }
    return answer;
}

/// The answer must have some content.
Task<std::optional<Divergence>> comparing(const Board& board, Strategy strategy, const Answer& answer) {
    const Trace trace = co_await recording(board, strategy);
    if (const auto* cells = std::get_if<std::vector<Cell>>(&answer.content))
        co_return divergenceOf(*cells, answer.isCalledRoute, board, trace);
    if (const auto* moves = std::get_if<std::vector<Direction>>(&answer.content))
        co_return divergenceOf(*moves, answer.isCalledRoute, board, trace);
    const AnswerTable right = co_await tabulating(board, trace);
    co_return divergenceOf(std::get<AnswerTable>(answer.content), right, board, trace);
}

/// Of a list, for what is none of the usual mistakes.
Task<std::string> findingLesserFault(const Board& board, Strategy strategy, Answer answer) {
    if (std::exchange(answer.isCalledRoute, false) && !co_await comparing(board, strategy, answer))
        co_return "It never takes its dead ends off the route.";
    auto* cells = std::get_if<std::vector<Cell>>(&answer.content);
    if (cells == nullptr) co_return "";
    const std::vector<Cell> printed = *cells;
    for (Cell& cell : *cells) cell = {cell.row - 1, cell.col - 1};
    if (!co_await comparing(board, strategy, answer))
        co_return "It counts rows and columns from 1, not from 0.";
    *cells = printed;
    cells->insert(printed.back() == board.cell(board.start()) ? cells->begin() : cells->end(),
                  board.exits().front());
    if (!co_await comparing(board, strategy, answer)) co_return "It leaves out only the exit.";
    co_return "";
}

std::string otherOrderInWords(Order tried, Order asked) {
    return fmt::format(fmt::runtime(tried == transposed(asked)
                                        ? "Likely cause: it tries the order {}, not {}. Its steps in rows "
                                          "and in columns may be swapped."
                                        : "Likely cause: it tries another order, such as {}, not {}."),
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

Task<AnswerTable> tabulating(const Board& board, Strategy strategy) {
    const Trace trace = co_await recording(board, strategy);
    co_return co_await tabulating(board, trace);
}

AnswerTable withoutDeadEnds(AnswerTable table) {
    std::ranges::replace(table.digits, '3', '0');
    return table;
}

Task<Marking> marking(const Board& board, Strategy strategy, Answer answer) {
    const auto* table = std::get_if<AnswerTable>(&answer.content);
    const bool hasContent = !std::holds_alternative<std::monostate>(answer.content);
    if (answer.saysNoWayOut) {
        const Solution solution = co_await solving(board, strategy);
        if (solution.solved)
            co_return Marking{
                Divergence{"It says that there is no way out, but there is one.", solution.steps}};
        if (table == nullptr || !table->showsSearch(board)) co_return Marking();
    }
    Marking result{Divergence{"It holds no table of digits, no positions and no moves."}};
    if (hasContent) result.divergence = co_await comparing(board, strategy, answer);
    if (!result.isRight() && answer.endsInError) result.divergence = Divergence{"It ends in an error."};
    if (result.isRight() || !hasContent || answer.endsInError) co_return result;
    const auto because = [&](Mistake cause, std::string explanation) {
        return Marking{result.divergence, cause, std::move(explanation)};
    };

    // A program that also reads the maze that way round tries its moves that way round.
    const Answer turned = transposed(answer);
    const std::array<Strategy, 2> readings{strategy, {transposed(strategy.order), strategy.peek}};
    for (const Strategy tried : readings) {
        if (!co_await comparing(board, tried, turned))
            co_return because(Mistake::Swapped, "Likely cause: its rows and columns are swapped.");
    }
    const Strategy otherPeek{strategy.order, !strategy.peek};
    const bool peekExplains = !co_await comparing(board, otherPeek, answer);
    for (const Order order : otherOrders(strategy.order)) {
        const Strategy tried{order, strategy.peek};
        if (co_await comparing(board, tried, answer)) continue;
        co_return because(
            Mistake::OtherOrder,
            otherOrderInWords(order, strategy.order) +
                (peekExplains ? " A mistake in looking ahead for the exit would give the same." : ""));
    }
    if (peekExplains) {
        co_return because(
            Mistake::Peek,
            strategy.peek
                ? "Likely cause: it does not look ahead for an exit that is one move away."
                : "Likely cause: it looks ahead, and takes an exit that is one move away out of turn.");
    }
    if (table == nullptr) {
        result.explanation = co_await findingLesserFault(board, strategy, std::move(answer));
    } else {
        const Trace trace = co_await recording(board, strategy);
        const AnswerTable right = co_await tabulating(board, trace);
        if (isSameTable(*table, withoutDeadEnds(right), board)) {
            result.divergence = firstUnmarking(board, trace).value_or(*result.divergence);
            co_return because(
                Mistake::Unmarks,
                "Likely cause: it unmarks tiles on the way back, so its dead ends look unvisited.");
        }
    }
    co_return result;
}

}  // namespace clew
