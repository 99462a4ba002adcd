#include "classroom/model_answer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "maze/cursor.hpp"

namespace clew {

std::string bareTableOf(const Grid& grid) {
    std::string table(static_cast<std::size_t>(grid.rows()) * grid.cols(), '0');
    for (std::ptrdiff_t row = 0; row < grid.rows(); ++row)
        std::ranges::transform(grid.row(static_cast<int>(row)), table.begin() + row * grid.cols(),
                               [](Tile tile) { return tile == Tile::Wall ? '1' : '0'; });
    return table;
}

Task<ModelAnswer> ModelAnswer::making(const Board& board, Strategy strategy) {
    const Trace trace = co_await recording(board, strategy);
    const Grid& grid = board.grid();
    const std::vector start{board.cell(board.start())};
    ModelAnswer model{bareTableOf(grid), start, start, start};
    Cursor cursor(board, trace);
    for (Pacer pacer; !cursor.atEnd();) {
        const Cursor::Event event = cursor.forward();
        const bool isPush = event.kind == Cursor::Event::Kind::Push;
        if (isPush) model.pushes.push_back(event.edge.move);
        const Cell cell = model.walk.emplace_back(board.cell(cursor.head()));
        if (isPush) model.visits.push_back(cell);
        isPush ? model.route.push_back(cell) : model.route.pop_back();
        if (pacer.isDue()) co_yield Progress{cursor.played(), cursor.length()};
    }

    for (const Cell cell : model.visits) model.table[cell.row * grid.cols() + cell.col] = '3';
    for (const Cell cell : model.route)
        model.table[cell.row * grid.cols() + cell.col] = trace.solution.solved ? '2' : '3';
    co_return model;
}

std::size_t ModelAnswer::lastStepFrom(Cell cell) const {
    return walk.rend() - std::find(walk.rbegin(), walk.rend(), cell) - 1;
}

std::vector<MistakenSearch> mistakenSearches(Strategy asked) {
    Order turned = asked.order;
    for (Direction& way : turned) way = transposed(way);
    // A program that also reads the maze that way round tries its moves that way round.
    const std::string swapped = "Likely cause: its rows and columns are swapped.";
    std::vector<MistakenSearch> searches{{Mistake::Swapped, asked, swapped},
                                         {Mistake::Swapped, {turned, asked.peek}, swapped}};
    std::vector<Order> orders = allOrders();
    std::erase(orders, asked.order);
    std::ranges::stable_sort(orders, {}, [&](const Order& order) {
        return order == turned ? -4 : asked.order.begin() - std::ranges::mismatch(asked.order, order).in1;
    });
    for (const Order order : orders)
        searches.push_back({Mistake::OtherOrder,
                            {order, asked.peek},
                            fmt::format("Likely cause: it tries another order, such as {}, not {}.",
                                        spell(order), spell(asked.order))});
    searches.push_back(
        {Mistake::Peek,
         {asked.order, !asked.peek},
         asked.peek ? "Likely cause: it does not look ahead for an exit that is one move away."
                    : "Likely cause: it looks ahead, and takes an exit that is one move away out of turn."});
    return searches;
}

Marking Rubric::markRoute(std::size_t moves) const {
    if (accept == Accept::Any || moves == shortest) return {};
    return {Verdict::Wrong, fmt::format("Its route takes {} moves, and a shortest one takes {}.", moves,
                                        shortest.value_or(0))};
}

}  // namespace clew
