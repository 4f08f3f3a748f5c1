#pragma once

#include "core/explain/general_run.h"

namespace pathscope {

/// A domain with its h multiplied by a weight, in thousandths, and perhaps its neighbours in reverse.
template <Domain D>
class Tuned : public D {
 public:
  Tuned(D domain, int weight, bool backwards) : D(std::move(domain)), weight_(weight), backwards_(backwards) {}

  int weight() const { return weight_; }

  Cost heuristic(NodeId node) const {
    return weight_ == 0 ? 0 : D::heuristic(node) * weight_ / SearchSettings::kUnitWeight;
  }
  template <class Visit>
  void successors(NodeId node, NodeId parent, Visit visit) const {
    if (!backwards_) return D::successors(node, parent, [&](const Edge& edge) { visit(edge); });
    std::vector<Edge> held;
    D::successors(node, parent, [&](const Edge& edge) { held.push_back(edge); });
    for (; !held.empty(); held.pop_back()) visit(held.back());
  }

 private:
  int weight_;
  bool backwards_;
};

/// Makes a RunSource of any domain whose own h never overestimates.
template <Domain D>
struct DomainSource {
  D plain;
  Vocabulary vocabulary;
  int weight = SearchSettings::kUnitWeight;

  Tuned<D> domain(DomainChoice choice) const { return {plain, choice.informed ? weight : 0, choice.backwards}; }
  const Vocabulary& words() const { return vocabulary; }
  std::shared_ptr<const Baseline> baseline(SearchTraits traits) const {
    return std::make_shared<const DomainBaseline<Tuned<D>>>(domain({.informed = true}), vocabulary, traits,
                                                            Tuned(plain, SearchSettings::kUnitWeight, false));
  }
};

}  // namespace pathscope
