#include "bench/compare.hpp"

#include <algorithm>
#include <chrono>

#include "generators/generate.hpp"

namespace clew::bench {

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void compare(benchmark::State& state, const Measure& a, const Measure& b) {
    std::vector<double> timesOfA;
    std::vector<double> timesOfB;
    while (state.KeepRunning()) {
        timesOfA.push_back(a());
        timesOfB.push_back(b());
    }
    const auto median = [](std::vector<double>& times) {
        std::ranges::sort(times);
        return times[times.size() / 2];
    };
    state.counters["a_ms"] = median(timesOfA);
    state.counters["b_ms"] = median(timesOfB);
    state.counters["a/b"] = median(timesOfA) / median(timesOfB);
}

void add(const std::string& name, int rounds, std::function<void(benchmark::State&)> body) {
    benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->Iterations(rounds)
        ->Unit(benchmark::kMillisecond);
}

Level generated(const Recipe& recipe) {
    return generate(recipe).value();
}

}  // namespace clew::bench
