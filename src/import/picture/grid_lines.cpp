#include "import/picture/grid_lines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clew {
namespace {

constexpr int mostLinesSampled = 600;
/// The share of edges that may lie off the lines: rounded ends, arrows and specks.
constexpr double mostAstray = 0.1;

/// Where walls begin and end along a side, and how long they and the gaps between them are. Each is a count
/// by pixels.
struct Profile {
    std::vector<int> begins;
    std::vector<int> ends;
    std::vector<int> walls;
    std::vector<int> gaps;
    /// One line in so many was looked at.
    int stride;
    int edges = 0;
    /// Where there is any edge.
    std::vector<int> places;
};

Profile profileOf(int length, int lines, const std::function<bool(int, int)>& isWall) {
    const std::vector<int> zeros(length + 1);
    const int stride = lines / mostLinesSampled + 1;
    Profile profile{zeros, zeros, zeros, zeros, stride};
    for (int sample = 0; sample < lines / stride; ++sample) {
        // Staggered, or it could keep step with the maze and meet only its walls.
        const int line = sample * stride + sample % stride;
        int since = 0;
        bool wasWall = false;
        for (int along = 0; along <= length; ++along) {
            if (wasWall == (along < length && isWall(along, line))) continue;
            ++(wasWall ? profile.ends : profile.begins)[along];
            if (wasWall || since > 0) ++(wasWall ? profile.walls : profile.gaps)[along - since];
            ++profile.edges;
            since = along;
            wasWall = !wasWall;
        }
    }
    for (int at = 0; at <= length; ++at) {
        if (profile.begins[at] + profile.ends[at] > 0) profile.places.push_back(at);
    }
    return profile;
}

int commonDivisorOf(const Profile& profile) {
    int divisor = static_cast<int>(profile.begins.size()) - 1;
    for (const int at : profile.places) divisor = std::gcd(divisor, at);
    return divisor;
}

/// The shortest length that is common.
int usualShortest(const std::vector<int>& counts) {
    int length = 0;
    for (int left = std::accumulate(counts.begin(), counts.end(), 0) / 6;
         length + 1 < std::ssize(counts) && (left -= counts[length]) >= 0;)
        ++length;
    return length;
}

/// How far walls begin from multiples of `pitch`, and end from `thickness` after one, summed over all edges.
/// Empty where too many are astray.
std::optional<double> misfitOf(const Profile& profile, double pitch, double thickness, bool isStrict) {
    // A line may end at the middle of its post.
    const double halfPost = thickness < 0.4 * pitch ? thickness / 2 : 0;
    const double tolerance =
        isStrict ? halfPost + 0.01 : std::min(0.24 * pitch, 1.3 + std::max(0.04 * pitch, halfPost));
    double allowed = isStrict ? 0 : mostAstray * profile.edges;
    double misfit = 0;
    for (const int at : profile.places) {
        for (const auto& [count, shift] :
             {std::pair{profile.begins[at], 0.0}, {profile.ends[at], thickness}}) {
            if (count == 0) continue;
            const double off = std::abs(std::remainder(at - shift, pitch));
            misfit += count * off;
            // So many edges in one place are a wall.
            if (off > tolerance && ((allowed -= count) < 0 || count * profile.stride > 0.7 * pitch + 4))
                return std::nullopt;
        }
    }
    return misfit;
}

GridLines gridLinesOf(int steps, double pitch, double thickness, bool hasCells) {
    GridLines gridLines{.hasThinLines = hasCells && thickness < 0.4 * pitch};
    for (int step = 0; step <= steps; ++step) {
        gridLines.stripes.push_back({step * pitch, step * pitch + thickness});
        if (hasCells && step < steps)
            gridLines.stripes.push_back({step * pitch + thickness, (step + 1) * pitch});
    }
    return gridLines;
}

}  // namespace

std::optional<GridLines> findGridLines(int length, int lines, double longestPitch, bool isCrisp,
                                       const std::function<bool(int, int)>& isWall) {
    const Profile profile = profileOf(length, lines, isWall);
    const double thickness = usualShortest(profile.walls);
    const double gap = usualShortest(profile.gaps);
    // Any drawing lies on its pixels. One that is a pixel a tile has many a single one.
    const bool mayBePixels = isCrisp && 50 * (profile.walls[1] + profile.gaps[1]) > profile.edges;
    const bool isOfBlocks = isCrisp && commonDivisorOf(profile) > 1;
    const double finest = mayBePixels ? 1 : 2;
    // A wall and a gap take up at least one step, which rules out coarser rulings that fit by chance.
    const double coarsest = std::min(1.1 * (thickness + gap) + 1.5, longestPitch);

    std::optional<GridLines> best;
    double leastMisfit = 0;
    int bestSteps = 0;
    int lastSteps = static_cast<int>(length / finest) - 1;
    const auto consider = [&](int steps, double pitch, double wall, bool hasCells) {
        // Tiles of a pixel or two cannot be uneven.
        if (pitch < 3 && pitch != std::round(pitch)) return;
        // Where nothing is blurred, and nothing is small enough to be a letter, every edge means something.
        const bool isStrict = isOfBlocks || (mayBePixels && pitch < 8);
        const auto misfit = misfitOf(profile, pitch, wall, isStrict);
        // A near rival may fit better. Half the pitch always fits as well, so it must fit far better.
        const bool isFar = best && steps >= 2 * bestSteps;
        if (!misfit || (isFar && hasCells) || (best && *misfit >= (isFar ? leastMisfit / 2 : leastMisfit)))
            return;
        if (!best)
            lastSteps = std::min(lastSteps,
                                 hasCells && wall < 0.4 * pitch && steps > 2 ? 2 * steps - 1 : 2 * steps + 3);
        bestSteps = steps;
        best = gridLinesOf(steps, pitch, wall, hasCells);
        leastMisfit = *misfit;
    };
    for (int steps = std::max(static_cast<int>(std::ceil((length - thickness) / coarsest)), 1);
         steps <= lastSteps; ++steps) {
        // Blur makes every wall thicker by the same amount, so this fits soft blocks too.
        const double pitch = (length - thickness) / steps;
        if (pitch >= finest && thickness < 1.5 * pitch)
            consider(steps, pitch, thickness, thickness < 0.6 * pitch || thickness + gap < 1.5 * pitch);
        const double block = static_cast<double>(length) / (steps + 1);
        if (thickness > 0.6 * block) consider(steps, block, block, false);
    }
    return best;
}

}  // namespace clew
