#include "core/base/scrap.h"

namespace pathscope {
namespace {

Scrap*& thread_scrap() {
  thread_local Scrap* scrap = nullptr;
  return scrap;
}

}  // namespace

Scrap::Scrap() { thread_scrap() = this; }

Scrap::~Scrap() {
  if (thread_scrap() == this) thread_scrap() = nullptr;
}

void Scrap::discard(std::shared_ptr<const void> piece) {
  if (Scrap* scrap = thread_scrap()) scrap->pieces_.push_back(std::move(piece));
}

bool Scrap::work() {
  if (empty()) return false;
  const std::shared_ptr<const void> piece = std::move(pieces_.back());
  pieces_.pop_back();
  return true;
}

}  // namespace pathscope
