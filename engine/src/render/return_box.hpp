#pragma once

#include <hibana/core/pinned.hpp>

#include <memory>
#include <mutex>
#include <vector>

namespace hibana {

/// Where handles hand their GPU resources back. They may do so on any thread, and after the app has gone, so no handle
/// ever calls the graphics API.
template <class Resource>
class ReturnBox : Pinned {
public:
    /// Holds a resource, and puts it in the box when it ends.
    class Loan : Pinned {
    public:
        Loan(std::shared_ptr<ReturnBox> box, Resource resource) : box_(std::move(box)), resource_(resource) {}
        ~Loan() {
            const std::scoped_lock lock(box_->mutex_);
            box_->returned_.push_back(resource_);
        }

        [[nodiscard]] const Resource& get() const { return resource_; }
        /// Both must be from the same box.
        void swap(Loan& other) noexcept { std::swap(resource_, other.resource_); }
        [[nodiscard]] bool isFrom(const ReturnBox& box) const { return box_.get() == &box; }

    private:
        std::shared_ptr<ReturnBox> box_;
        Resource resource_;
    };

    void empty(const auto& release) {
        const std::scoped_lock lock(mutex_);
        for (; !returned_.empty(); returned_.pop_back()) {
            release(returned_.back());
        }
    }

private:
    std::mutex mutex_;
    std::vector<Resource> returned_;
};

} // namespace hibana
