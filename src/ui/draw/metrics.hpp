#pragma once

#include <cstddef>

namespace clew {

/// All that differs from one layout to another. Sizes are in units; those of text end in `Text`.
struct Metrics {
    /// A side panel goes under what it belongs to.
    bool stacks;
    /// Panels take turns behind tabs.
    bool tabsPanels;
    /// Buttons go in grids, without the least used.
    bool packsButtons;
    bool namesKeys;
    /// There is room for remarks and ornaments that a screen can do without.
    bool showsAsides;
    /// A phone on its side: what would go above or below a map goes beside it.
    bool isLow = false;
    /// No text is set smaller.
    float smallestText = 0;
    /// How much the player has enlarged a layout beyond what fits. Text that has no room gives that back.
    float enlargement = 1;

    struct {
        float height;
        float gap;
        float slim;
        float largeLabelFrom;
        float dial;
        float dialArrow;
    } control;

    struct {
        float suggestionRow;
        float pickerGap;
        float padding;
        float row;
        float chooserGap;
    } list;

    struct {
        float margin;
        float padding;
        float headingText;
    } popup;

    struct {
        float marginAcross;
        float marginDown;
        float width;
        float headerGap;
        float backGap;
        float headingText;
    } menu;

    struct {
        float width;
        float height;
    } waiting;

    struct {
        float margins;
        float width;
        float taglineText;
    } title;

    struct {
        float gap;
        float monthGap;
        float dayPaddingAcross;
        float dayPaddingDown;
        float dayHeading;
        float dayText;
        float threadRow;
        float star;
        float threadOverhang;
        float resultPaddingAcross;
        float resultPaddingDown;
        float resultRow;
        float monthWidth;
    } calendar;

    struct {
        float iconGap;
        float topicGap;
        float topicText;
        float figureHeading;
        float figureHeadingText;
        float figureText;
        float lead;
        float leadGap;
        float leadText;
        float footnote;
        float footnoteGap;
        float footnoteText;
        float height;
        /// Of the first page, where that is one column.
        float topicsHeight;
    } help;

    struct {
        float width;
        float height;
        float gap;
    } settings;

    struct {
        float factsGap;
        float rowGap;
        float seedGap;
    } newMaze;

    struct {
        float opening;
        float openingGap;
        float openingText;
        float pagerGap;
        float cardGap;
        float cardText;
        float pagerWidth;
    } pack;

    struct {
        float figure;
        float headingText;
        float textInset;
        float text;
        int figureColumns;
    } story;

    struct {
        float opening;
        float openingText;
        float caption;
        float captionText;
        float title;
        float titleText;
        float marginDown;
        float bar;
        float barGap;
        float barInset;
        float counter;
        float gauge;
        float headingDrop;
        float status;
        float statusText;
        float marginAcross;
        float tightMarginAcross;
    } level;

    struct {
        float minimapWidth;
        float minimapHeight;
        float legendText;
        float legendGap;

    } map;

    struct {
        float width;
        float height;
        float gap;
        float paddingAcross;
        float paddingDown;
        float starsWidth;
        float starsGap;
        float star;
        float headline;
        float headlineText;
        float adviceText;
        float reviewGap;
        float slipInset;
        float buttonRow;

    } finish;

    struct {
        float stockGap;
        float countGap;
        float wall;
        float padding;
    } build;

    struct {
        float verdict;
        float option;
        float orderShare;
        float playWidth;
        float tab;
        float tabGap;
        int chartColumns;
    } lab;
};

/// For a mouse and a keyboard, in as little as 1000 by 576 units.
extern const Metrics wideMetrics;
/// For fingers on an upright phone, in as little as 360 by 560 units.
extern const Metrics uprightMetrics;
/// The same for a phone on its side, in as little as 640 by 320 units.
extern const Metrics sidewaysMetrics;
/// The upright layout in fewer than its 360 units across.
Metrics enlargedMetrics(float width);

}  // namespace clew
