#pragma once

#include <cassert>
#include <cstdlib>
#include <memory>
#include <new>

#include "core/search/domain.h"
#include "core/search/frontier.h"

namespace pathscope {

/// Where a best-first search keeps what it knows of each node.
template <class S>
concept NodeStore = requires(S store, const S known, NodeId node, Entry entry, Cost g) {
  { known.mark(node) } -> std::same_as<Mark>;
  { known.g(node) } -> std::same_as<Cost>;
  { known.parent(node) } -> std::same_as<NodeId>;
  { known.is_new_or_dearer(node, g) } -> std::same_as<bool>;
  { known.is_live(entry) } -> std::same_as<bool>;
  store.put_in_start(entry, g, node);
  store.take(node);
  store.put_in_searched(entry);
};

/// A store that keeps its nodes in a NodeTable, which can be drawn and prefetched.
template <class S>
concept HasNodeTable = requires(const S store) { store.table(); };

/// Tests whether an edge from a node that costs `g` leads to a new node, or more cheaply to a known one.
template <NodeStore Nodes>
struct Improves {
  bool operator()(const Edge& edge) const { return nodes.is_new_or_dearer(edge.to, g + edge.cost); }
  /// A quicker one, for edges that all end on the same page of a table as `node`.
  auto on_page_of([[maybe_unused]] NodeId node) const {
    if constexpr (HasNodeTable<Nodes>) {
      return [page = nodes.table().on_page_of(index_of(node)), from = g](const Edge& edge) {
        return page[index_of(edge.to)].is_new_or_dearer(from + edge.cost);
      };
    } else {
      return *this;
    }
  }

  const Nodes& nodes;
  Cost g;
};

/// For a search that is watched: a copy is cheap, and Searched can be listed.
class PagedNodes {
 public:
  explicit PagedNodes(std::size_t size) : table_(size) {}

  Mark mark(NodeId node) const { return table_[index_of(node)].mark; }
  Cost g(NodeId node) const { return table_[index_of(node)].g; }
  NodeId parent(NodeId node) const { return table_[index_of(node)].parent; }
  bool is_new_or_dearer(NodeId node, Cost than) const { return table_[index_of(node)].is_new_or_dearer(than); }
  bool is_live(Entry entry) const { return table_[index_of(entry.node)].ticket == (entry.ticket & kTicketBits); }

  void put_in_start(Entry entry, Cost g, NodeId parent) {
    table_.edit(index_of(entry.node)) =
        Node{.g = g, .parent = parent, .ticket = entry.ticket & kTicketBits, .mark = Mark::Start};
  }
  void take(NodeId node) { table_.edit(index_of(node)).mark = Mark::Current; }
  void put_in_searched(Entry entry) {
    table_.edit(index_of(entry.node)).mark = Mark::Searched;
    searched_.push_back(entry);
  }

  const NodeTable& table() const { return table_; }
  /// Oldest first, with the entries that reopening has made stale.
  const PagedArray<Entry>& searched() const { return searched_; }
  std::size_t copy_bytes() const { return table_.copy_bytes() + searched_.copy_bytes(); }

 private:
  NodeTable table_;
  PagedArray<Entry> searched_;
};

/// For one search after another that nobody watches. It keeps no tickets, so its frontier must give up a node's
/// cheapest entry first, as any that ranks by g or g + h does.
///
/// A node is one word: a ceiling minus 4 g, with the mark in the two low bits, so a cheaper route gives a larger word.
/// Each search raises the ceiling so far that the words of earlier ones read as unseen. Nothing is cleared, and one
/// comparison tells whether a node is new or a route is cheaper.
class StampedNodes {
 public:
  explicit StampedNodes(std::size_t size) : size_(size), words_(zeroed<Word>(size)), parents_(zeroed<NodeId>(size)) {}

  Mark mark(NodeId node) const {
    const auto seen = static_cast<Word>(word(node) > ceiling_ - kSpan + kMarkBits);
    return static_cast<Mark>(word(node) & seen * kMarkBits);
  }
  Cost g(NodeId node) const { return static_cast<Cost>((ceiling_ + kMarkBits - word(node)) >> 2U); }
  NodeId parent(NodeId node) const { return parents_.get()[index_of(node)]; }
  bool is_new_or_dearer(NodeId node, Cost than) const { return word(node) < word_for(than); }
  bool is_live(Entry entry) const { return (word(entry.node) & kMarkBits) == static_cast<Word>(Mark::Start); }

  void put_in_start(Entry entry, Cost g, NodeId parent) {
    assert(g >= 0 && g < kCostLimit);
    words_.get()[index_of(entry.node)] = word_for(g) + static_cast<Word>(Mark::Start);
    parents_.get()[index_of(entry.node)] = parent;
  }
  void take(NodeId node) { words_.get()[index_of(node)] |= static_cast<Word>(Mark::Searched); }
  void put_in_searched(Entry /*entry*/) {}

  void clear() {
    ceiling_ += kSpan;
    if (ceiling_ == 0) *this = StampedNodes(size_);
  }

 private:
  using Word = std::uint64_t;
  static constexpr Word kMarkBits = 3;
  static_assert(static_cast<Word>(Mark::Searched) == kMarkBits, "take() sets both bits");
  /// The words of one search lie within this much of its ceiling: room for the mark and for any g.
  static constexpr Word kSpan = Word{kCostLimit} << 2U;

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };
  /// Unlike a vector, this leaves alone the pages of ids that are never used.
  template <class T>
  static std::unique_ptr<T, Free> zeroed(std::size_t count) {
    std::unique_ptr<T, Free> items(static_cast<T*>(std::calloc(count, sizeof(T))));
    if (!items) throw std::bad_alloc();
    return items;
  }

  Word word(NodeId node) const { return words_.get()[index_of(node)]; }
  Word word_for(Cost g) const { return ceiling_ - (static_cast<Word>(g) << 2U); }

  std::size_t size_;
  std::unique_ptr<Word, Free> words_;
  std::unique_ptr<NodeId, Free> parents_;
  Word ceiling_ = kSpan;
};

}  // namespace pathscope
