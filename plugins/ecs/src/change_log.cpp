#include <hibana/ecs/detail/change_log.hpp>

namespace hibana::detail {

void ChangeLog::added(Entity entity) {
    if (entity.index >= stamps_.size()) {
        stamps_.resize(entity.index + 1);
    }
    stamps_[entity.index] = {now_, now_, 0};
}

void ChangeLog::removed(Entity entity) {
    stamps_[entity.index].removed = now_;
    ++removedThisFrame_;
    for (const auto& reader : readers_) {
        reader->push_back(entity);
    }
}

void ChangeLog::forget(Entity entity) {
    if (entity.index < stamps_.size()) {
        stamps_[entity.index] = {};
    }
}

std::vector<Entity>& ChangeLog::addReader() { return *readers_.emplace_back(std::make_unique<std::vector<Entity>>()); }

void ChangeLog::endFrame() {
    for (const auto& reader : readers_) {
        if (reader->size() > mostUnread + removedThisFrame_) {
            reader->erase(reader->begin(),
                          reader->end() - static_cast<std::ptrdiff_t>(mostUnread / 2 + removedThisFrame_));
        }
    }
    removedThisFrame_ = 0;
}

} // namespace hibana::detail
