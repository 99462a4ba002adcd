#include "ui/draw/metrics.hpp"

#include <cmath>
#include <initializer_list>

namespace clew {

// clang-format off
constinit const Metrics wideMetrics{
    .stacks = false, .tabsPanels = false, .packsButtons = false, .namesKeys = true, .showsAsides = true,
    
    .control = {.height = 38, .gap = 8, .slim = 34, .largeLabelFrom = 40, .dial = 190, .dialArrow = 26},
    .list = {.suggestionRow = 80, .pickerGap = 14, .padding = 10, .row = 36, .chooserGap = 16},
    .popup = {.margin = 34, .padding = 26, .headingText = 21},
    .menu = {.marginAcross = 32, .marginDown = 24, .width = 1180, .headerGap = 22, .backGap = 16,
        .headingText = 27},
    .waiting = {.width = 420, .height = 132},
    .title = {.margins = 80, .width = 1080, .taglineText = 18},
    .calendar = {.gap = 8, .monthGap = 10, .dayPaddingAcross = 10, .dayPaddingDown = 7, .dayHeading = 26,
        .dayText = 17, .threadRow = 8, .star = 20, .threadOverhang = 12, .resultPaddingAcross = 20,
        .resultPaddingDown = 20, .resultRow = 30, .monthWidth = 290},
    .help = {.iconGap = 14, .topicGap = 14, .topicText = 14, .figureHeading = 24, .figureHeadingText = 16,
        .figureText = 14, .lead = 52, .leadGap = 8, .leadText = 15, .footnote = 22, .footnoteGap = 14,
        .footnoteText = 13, .height = 452},
    .settings = {.width = 860, .height = 366, .gap = 20},
    .newMaze = {.factsGap = 10, .rowGap = 7, .seedGap = 24},
    .pack = {.opening = 26, .openingGap = 14, .openingText = 17, .pagerGap = 14, .cardGap = 16,
        .cardText = 16, .pagerWidth = 260},
    .story = {.figure = 240, .headingText = 40, .textInset = 80, .text = 19, .figureColumns = 25},
    .level = {.opening = 34, .openingText = 18, .caption = 20, .captionText = 14, .title = 36,
        .titleText = 27, .marginDown = 14, .bar = 74, .barGap = 12, .barInset = 8, .counter = 110,
              .gauge = 330, .headingDrop = 8, .status = 24, .statusText = 15, .marginAcross = 48,
        .tightMarginAcross = 28},
    .map = {.minimapWidth = 190, .minimapHeight = 140, .legendText = 15, .legendGap = 22},
    .finish = {.width = 760, .height = 88, .gap = 12, .paddingAcross = 22, .paddingDown = 14, .starsWidth = 150,
        .starsGap = 22, .star = 46, .headline = 32, .headlineText = 24, .adviceText = 14, .reviewGap = 8,
        .slipInset = 0, .buttonRow = 36},
    .build = {.stockGap = 14, .countGap = 6, .wall = 38, .padding = 14},
    .lab = {.verdict = 46, .option = 30, .orderShare = 0.5F, .playWidth = 128, .tab = 28, .tabGap = 8,
        .chartColumns = 2},
};

constexpr Metrics uprightMetrics{
    .stacks = true, .tabsPanels = true, .packsButtons = true, .namesKeys = false, .showsAsides = false,
    
    .control = {.height = 44, .gap = 5, .slim = 44, .largeLabelFrom = 50, .dial = 230, .dialArrow = 32},
    .list = {.suggestionRow = 66, .pickerGap = 6, .padding = 6, .row = 44, .chooserGap = 6},
    .popup = {.margin = 18, .padding = 12, .headingText = 18},
    .menu = {.marginAcross = 10, .marginDown = 10, .width = 560, .headerGap = 8, .backGap = 10,
        .headingText = 21},
    .waiting = {.width = 336, .height = 146},
    .title = {.margins = 24, .width = 400, .taglineText = 17},
    .calendar = {.gap = 2, .monthGap = 2, .dayPaddingAcross = 4, .dayPaddingDown = 3, .dayHeading = 18,
        .dayText = 13, .threadRow = 6, .star = 12, .threadOverhang = 6, .resultPaddingAcross = 10,
        .resultPaddingDown = 8, .resultRow = 22, .monthWidth = 560},
    .help = {.iconGap = 10, .topicGap = 0, .topicText = 13, .figureHeading = 20, .figureHeadingText = 14,
        .figureText = 12, .lead = 96, .leadGap = 2, .leadText = 13, .footnote = 36, .footnoteGap = 2,
        .footnoteText = 12, .height = 476, .topicsHeight = 1'100},
    .settings = {.width = 420, .height = 424, .gap = 9},
    .newMaze = {.factsGap = 2, .rowGap = 4, .seedGap = 8},
    .pack = {.opening = 38, .openingGap = 6, .openingText = 13, .pagerGap = 8, .cardGap = 8, .cardText = 14,
        .pagerWidth = 560},
    .story = {.figure = 170, .headingText = 27, .textInset = 0, .text = 16, .figureColumns = 13},
    .level = {.opening = 40, .openingText = 13, .caption = 16, .captionText = 12, .title = 26,
        .titleText = 20, .marginDown = 8, .bar = 104, .barGap = 6, .barInset = 2, .counter = 64,
              .gauge = 208, .headingDrop = 0, .status = 40, .statusText = 13, .marginAcross = 10,
        .tightMarginAcross = 10},
    .map = {.minimapWidth = 100, .minimapHeight = 80, .legendText = 12, .legendGap = 10},
    .finish = {.width = 560, .height = 84, .gap = 4, .paddingAcross = 8, .paddingDown = 8, .starsWidth = 70, .starsGap = 8,
        .star = 22, .headline = 24, .headlineText = 14, .adviceText = 12, .reviewGap = 2, .slipInset = -11,
        .buttonRow = 44},
    .build = {.stockGap = 6, .countGap = 2, .wall = 32, .padding = 3},
    .lab = {.verdict = 76, .option = 44, .orderShare = 0.52F, .playWidth = 68, .tab = 44, .tabGap = 2,
        .chartColumns = 4},
};
// clang-format on

constinit const Metrics sidewaysMetrics = [] {
    Metrics low = uprightMetrics;
    low.stacks = false;
    low.isLow = true;
    low.smallestText = 14;
    low.list.suggestionRow = 80;
    low.popup.margin = 22;
    low.menu.marginDown = 8;
    low.menu.width = 900;
    low.title.width = 760;
    low.calendar.monthWidth = 900;
    low.help.lead = 84;
    low.help.footnote = 42;
    low.help.topicsHeight = 780;
    low.pack.opening = 42;
    low.story.figure = 0;
    low.level.opening = low.level.status = 42;
    low.level.caption = 18;
    low.finish.width = 900;
    low.build.wall = 28;
    low.lab.verdict = 62;
    low.lab.chartColumns = 6;
    return low;
}();

Metrics enlargedMetrics(float width) {
    Metrics large = uprightMetrics;
    large.enlargement = 360 / width;
    // These keep their share of the width, and their size in pixels.
    for (float* size :
         {&large.control.gap,       &large.control.dial,       &large.control.dialArrow,
          &large.popup.margin,      &large.popup.padding,      &large.menu.marginAcross,
          &large.waiting.width,     &large.title.margins,      &large.level.counter,
          &large.level.gauge,       &large.level.marginAcross, &large.level.tightMarginAcross,
          &large.finish.starsWidth, &large.finish.star,        &large.build.wall,
          &large.lab.playWidth,     &large.story.figure,       &large.calendar.dayHeading,
          &large.calendar.star,     &large.calendar.gap,       &large.calendar.dayPaddingAcross})
        *size /= large.enlargement;
    // A button is large enough already, and needs only room for its words.
    for (float* size : {&large.control.height, &large.control.slim, &large.finish.buttonRow,
                        &large.lab.option, &large.lab.tab})
        *size /= std::sqrt(large.enlargement);
    return large;
}

}  // namespace clew
