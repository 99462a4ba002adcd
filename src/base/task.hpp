#pragma once

#include <algorithm>
#include <cmath>
#include <coroutine>
#include <cstddef>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace clew {

/// What a task yields between slices: how far it is. `{}` says that it cannot tell.
struct Progress {
    std::size_t done = 0;
    std::size_t total = 1;
};

/// Counts the turns of an inner loop, and says when it is time to yield.
class Pacer {
public:
    bool isDue() { return ++turns_ % 16'384 == 0; }

private:
    unsigned turns_ = 0;
};

namespace detail {

/// The part of a task's promise that does not depend on its result.
struct TaskFrame {
    std::coroutine_handle<> coroutine;
    TaskFrame* awaited = nullptr;
    std::exception_ptr error;
    float share = 0;
    /// The part of the awaiting task that this one makes up.
    float from = 0;
    float to = 1;
    bool isPart = false;

    /// Runs to the next `co_yield` at any depth. Returns whether there is more to do.
    bool step() {
        do {
            if (awaited != nullptr) {
                const bool paused = awaited->step();
                const float part = !paused && awaited->isPart ? 1 : awaited->share;
                share = std::max(share, std::lerp(awaited->from, awaited->to, part));
                if (paused) return true;
                awaited = nullptr;
            }
            coroutine.resume();
        } while (awaited != nullptr);
        return !coroutine.done();
    }

    static std::suspend_always initial_suspend() noexcept { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Progress progress) {
        share =
            static_cast<float>(progress.done) / static_cast<float>(std::max<std::size_t>(progress.total, 1));
        return {};
    }
    void unhandled_exception() { error = std::current_exception(); }
};

template <class Result>
struct TaskResult : TaskFrame {
    std::optional<Result> result;

    void return_value(Result value) { result.emplace(std::move(value)); }
};

template <>
struct TaskResult<void> : TaskFrame {
    void return_void() {}
};

}  // namespace detail

/// Long work, as a coroutine that does `co_yield Progress{…}` every few milliseconds and can `co_await`
/// other tasks. Whoever holds it decides where the slices run: all at once, on a thread or between frames.
/// Dropping it calls the work off. What it takes by reference must outlive it.
template <class Result = void>
class [[nodiscard]] Task {
public:
    struct promise_type : detail::TaskResult<Result> {
        Task get_return_object() {
            this->coroutine = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(this);
        }
    };

    Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (promise_ != nullptr) promise_->coroutine.destroy();
    }

    /// Does one slice. Returns whether there is more to do.
    bool step() { return promise_->step(); }
    /// From 0 to 1.
    float fraction() const { return promise_->share; }
    /// Does all that is left. What the work threw is thrown here.
    Result finish() {
        while (!promise_->coroutine.done()) step();
        return await_resume();
    }

    /// Says which part of the awaiting task's progress this one fills.
    Task during(float from, float to) && {
        promise_->from = from;
        promise_->to = to;
        promise_->isPart = true;
        return std::move(*this);
    }

    static bool await_ready() { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> awaiting) {
        awaiting.promise().awaited = promise_;
    }
    Result await_resume() {
        if (promise_->error) std::rethrow_exception(promise_->error);
        if constexpr (!std::is_void_v<Result>) return std::move(*promise_->result);
    }

private:
    explicit Task(promise_type* promise) : promise_(promise) {}

    promise_type* promise_;
};

/// The task, with a hold on what it refers to.
template <class Result>
Task<Result> holding([[maybe_unused]] std::shared_ptr<const void> owner, Task<Result> task) {
    co_return co_await task;
}

/// Work that cannot pause, as a task of one slice.
template <class Work>
Task<std::invoke_result_t<Work&>> inOneSlice(Work work) {
    co_return work();
}

}  // namespace clew
