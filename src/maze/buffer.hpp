#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <tuple>
#include <type_traits>

namespace clew {

/// An array for a search. Unlike a vector it takes no time for the part that is never touched, and grows
/// without being copied where the system can move its pages.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    /// All zero.
    explicit Buffer(std::size_t size = 1) : items_(checked(std::calloc(size, sizeof(T)))), size_(size) {}

    T* data() const { return items_.get(); }

    /// What this adds is left unset.
    void growTo(std::size_t size) {
        if (size > size_) resize(std::max(size, 2 * size_));
    }
    void resize(std::size_t size) {
        T* const moved = checked(std::realloc(data(), size * sizeof(T)));
        std::ignore = items_.release();
        items_.reset(moved);
        size_ = size;
    }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    static T* checked(void* memory) {
        return memory != nullptr ? static_cast<T*>(memory) : throw std::bad_alloc();
    }

    std::unique_ptr<T, Free> items_;
    std::size_t size_;
};

}  // namespace clew
