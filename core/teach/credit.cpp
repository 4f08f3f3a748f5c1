#include "core/teach/credit.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/base/catalogue.h"
#include "core/teach/answer_text.h"
#include "core/teach/following.h"
#include "core/timeline/baseline.h"

namespace pathscope {
namespace {

/// Goes through a table with a run that takes the student's nodes, right or wrong.
class TableMarker {
 public:
  TableMarker(const Space& space, const Run& fresh, const Table& table, std::span<const NodeId> order,
              CreditRules rules)
      : space_(space), fresh_(fresh), table_(table), order_(order), rules_(rules), run_(fresh.clone()) {}

  Credit mark() && {
    const bool begins_at_start = !order_.empty() && order_.front() == space_.start();
    const bool takes_start = next_of(*run_) == space_.start();
    if (takes_start && !begins_at_start) run_->advance(1);
    // A walker's first step is the one off S.
    for (at_ = begins_at_start && !takes_start ? 1 : 0; at_ < order_.size() && !run_->finished(); ++at_) mark_row();
    if (at_ < order_.size()) lose_step(1, tr("Step {step}: the search had already ended.", {{"step", at_ + 1}}));
    count_missing_rows();
    if (is_only_the_cheapest_path()) {
      credit_.points = 0;
      credit_.wrong_steps = {tr("The rows are only the cheapest path, and so earn no points.")};
    }
    mark_result();
    return std::move(credit_);
  }

 private:
  int row_worth() const {
    return 1 + static_cast<int>(std::ranges::count(std::array{rules_.asked.g, rules_.asked.h, rules_.asked.f}, true));
  }
  std::string place(NodeId node) const { return run_->narrator().words().place(node); }
  void award(bool right) {
    credit_.points += right ? 1 : 0;
    ++credit_.of;
  }
  void lose_step(int points, std::string why) {
    credit_.of += points;
    credit_.slips.insert(tr_noop("a wrong choice of node"));
    credit_.wrong_steps.push_back(std::move(why));
  }
  bool is_next(Run& run, NodeId node) const {
    return node != NodeId::None && ((rules_.accept_ties && run.prefer(node)) || next_of(run) == node);
  }

  /// How far the student's g is from the run's, for a node that was reached from a row with a slip.
  double drift_into(NodeId node) const {
    const auto found = drift_.find(run_->nodes()[index_of(node)].parent);
    return found != drift_.end() ? found->second : 0;
  }
  /// The f by which the student ranked a node: what they wrote for it further down, or else what they would have.
  double believed_score(const Row& row) const {
    const bool by_h = row.g > 0 && row.f == row.h;
    double g = space_.length(row.g) + drift_into(row.node);
    double h = space_.length(row.h.value_or(0));
    const std::span<const NodeId> rest = order_.subspan(at_);
    if (const auto later = std::ranges::find(rest, row.node); later != rest.end()) {
      const TableRow& written = table_.rows[at_ + static_cast<std::size_t>(later - rest.begin())];
      if (const std::optional<double> f = read_figure(written.f)) return *f;
      g = read_figure(written.g).value_or(g);
      h = rules_.asked.h ? read_figure(written.h).value_or(h) : h;
    }
    return by_h ? h : g + h;
  }

  /// Those that should have come before a node of Start, less any that the student's own slips account for.
  std::vector<NodeId> newly_passed_over(NodeId node) {
    std::vector<Row> ahead = run_->start_rows(0, kLongestAnswer);
    const auto own = std::ranges::find(ahead, node, &Row::node);
    if (own == ahead.end()) return {ahead.front().node};
    const Row chosen = *own;
    ahead.erase(own, ahead.end());
    const auto parent = [&](const Row& row) { return run_->nodes()[index_of(row.node)].parent; };
    std::vector<NodeId> passed;
    for (const Row& rival : ahead) {
      const bool tied = rival.f ? rival.f == chosen.f : parent(rival) == parent(chosen);
      if ((tied && rules_.accept_ties) || passed_.contains(rival.node)) continue;
      if (rival.f && !tied && believed_score(rival) >= believed_score(chosen) - 1e-9) {
        followed_a_slip_ = true;
      } else {
        passed.push_back(rival.node);
      }
    }
    return passed;
  }

  /// Makes the row's node the run's next, if that can be done.
  bool steer_to(NodeId node) {
    const bool after_stray_row = std::exchange(after_stray_row_, false);
    if (is_next(*run_, node)) {
      award(true);
      return true;
    }
    // A row may have been left out, or the one before may have misnamed its node.
    std::unique_ptr<Run> onward = run_->clone();
    const NodeId missed = take_row(*onward).node;
    const bool fits_onward = missed != NodeId::None && !onward->finished() && is_next(*onward, node);
    if (node != NodeId::None && !(after_stray_row && fits_onward) && run_->clone()->overrule(node)) {
      const std::vector<NodeId> passed = newly_passed_over(node);
      passed_.insert(passed.begin(), passed.end());
      if (passed.empty()) {
        award(true);
      } else {
        lose_step(1, tr("Step {step}: {node} comes before {given}.",
                        {{"step", at_ + 1}, {"node", place(passed.front())}, {"given", place(node)}}));
      }
      return run_->overrule(node);
    }
    if (fits_onward || (missed != NodeId::None && onward->overrule(node))) {
      run_ = std::move(onward);
      if (!after_stray_row)
        lose_step(row_worth(), tr("Step {step}: {node} is left out.", {{"step", at_ + 1}, {"node", place(missed)}}));
      award(true);
      return true;
    }
    lose_step(row_worth(), tr("Step {step}: {given} cannot be taken here.",
                              {{"step", at_ + 1}, {"given", excerpt(table_.rows[at_].node)}}));
    after_stray_row_ = true;
    return false;
  }

  /// Returns the figure that the student went on with.
  double mark_figure(bool asked, std::string_view column, const std::string& text, Cost right, double following) {
    if (!asked || (!rules_.blanks_count && trim(text).empty())) return following;
    const std::optional<double> given = read_figure(text);
    const bool good = given && (is_about(*given, space_.length(right)) || is_about(*given, following));
    award(good);
    if (!good) {
      credit_.slips.insert(trim(text).empty() ? tr_noop("figures left blank")
                           : column == "g"    ? tr_noop("a slip in g")
                           : column == "h"    ? tr_noop("a slip in h")
                                              : tr_noop("a slip in f"));
      credit_.faults.push_back(tr(trim(text).empty() ? tr_noop("Step {step}: {column} is blank; it is {right}.")
                                                     : tr_noop("Step {step}: {column} is {right}, not {given}."),
                                  {{"step", at_ + 1},
                                   {"column", column},
                                   {"right", run_->narrator().words().figure(right)},
                                   {"given", given ? std::string(trim(text)) : excerpt(text)}}));
    }
    return given.value_or(following);
  }

  void mark_row() {
    if (!steer_to(order_[at_])) return;
    const Row row = take_row(*run_);
    const TableRow& written = table_.rows[at_];
    const double g = mark_figure(rules_.asked.g, "g", written.g, row.g, space_.length(row.g) + drift_into(row.node));
    const Cost right_h = row.h.value_or(0);
    const double h = mark_figure(rules_.asked.h, "h", written.h, right_h, space_.length(right_h));
    mark_figure(rules_.asked.f, "f", written.f, row.f.value_or(row.g), row.g > 0 && row.f == row.h ? h : g + h);
    drift_[row.node] = g - space_.length(row.g);
  }

  void count_missing_rows() {
    const bool ended = ends_here(space_, *run_, rules_.accept_ties);
    const Step made = run_->steps();
    run_->advance(kLongestAnswer);
    if (!ended) {
      lose_step(row_worth() * static_cast<int>(run_->steps() - made), tr("The table ends before the search does."));
      return;
    }
    // The wrong choice has cost a point already.
    for (const NodeId node : passed_) credit_.of += std::ranges::count(order_, node) == 0 ? row_worth() - 1 : 0;
  }

  bool is_only_the_cheapest_path() const {
    if (credit_.wrong_steps.empty() || followed_a_slip_) return false;
    const std::vector<NodeId> path = with_ends(space_, order_);
    const std::optional<Cost> cost = cost_of_walk(fresh_, path);
    if (!cost || !space_.is_goal(path.back())) return false;
    const std::unique_ptr<Run> best = fresh_.baseline()->astar();
    best->advance(kLongestAnswer);
    return best->outcome() == Outcome::Found && best->cost() == *cost;
  }

  std::vector<NodeId> written_path() const {
    std::vector<NodeId> nodes;
    const Result<Answer> read = read_answer(table_.path, space_);
    if (!read) return nodes;
    for (const std::string& name : read->names) nodes.push_back(space_.node_named(name).value_or(NodeId::None));
    // Following the parents gives it backwards.
    if (nodes.size() > 1 && nodes.back() == space_.start()) std::ranges::reverse(nodes);
    return with_ends(space_, nodes);
  }

  void mark_result() {
    if (run_->outcome() != Outcome::Found) return;
    const std::unique_ptr<Run> own = fresh_.clone();
    own->advance(kLongestAnswer);
    const auto is_found_cost = [&](Cost cost) { return cost == run_->cost() || cost == own->cost(); };
    const std::vector<NodeId> path = written_path();
    const std::optional<Cost> walked = cost_of_walk(fresh_, path);
    if (rules_.asked.path) {
      // Of two equally cheap parents, either may have been kept.
      const bool right = path == run_->path() || (walked && space_.is_goal(path.back()) && is_found_cost(*walked));
      award(right);
      std::vector<std::string> names;
      for (const NodeId node : run_->path()) names.push_back(place(node));
      if (!right) {
        credit_.slips.insert(tr_noop("a wrong or missing path"));
        credit_.faults.push_back(tr("The path is {path}.", {{"path", join(names, " ")}}));
      }
    }
    if (!rules_.asked.cost) return;
    const std::optional<double> given = read_figure(table_.cost);
    const NodeId goal = run_->path().back();
    const double found = space_.length(run_->cost());
    const std::array fair{found, found + (drift_.contains(goal) ? drift_.at(goal) : drift_into(goal)),
                          space_.length(own->cost()), walked && rules_.asked.path ? space_.length(*walked) : found};
    const bool right = given && std::ranges::any_of(fair, [&](double cost) { return is_about(*given, cost); });
    award(right);
    if (right) return;
    credit_.slips.insert(tr_noop("a wrong or missing cost"));
    credit_.faults.push_back(tr("The path costs {cost}.", {{"cost", run_->narrator().words().figure(run_->cost())}}));
  }

  const Space& space_;
  const Run& fresh_;
  const Table& table_;
  std::span<const NodeId> order_;
  CreditRules rules_;
  std::unique_ptr<Run> run_;
  std::size_t at_ = 0;
  /// The student's g less the run's, for each node taken.
  std::map<NodeId, double> drift_;
  /// Nodes that were wrongly left waiting in Start, and are not held against later choices.
  std::set<NodeId> passed_;
  bool after_stray_row_ = false;
  bool followed_a_slip_ = false;
  Credit credit_;
};

}  // namespace

Credit credit_for(const Space& space, const Run& fresh, const Table& table, std::span<const NodeId> order,
                  CreditRules rules) {
  return TableMarker(space, fresh, table, order, rules).mark();
}

std::optional<Cost> cost_of_walk(const Run& run, std::span<const NodeId> nodes) {
  if (nodes.empty() || run.baseline() == nullptr || std::ranges::count(nodes, NodeId::None) > 0) return std::nullopt;
  const auto [cost, legal] = run.baseline()->walk(nodes);
  return legal ? std::optional(cost) : std::nullopt;
}

std::vector<NodeId> with_ends(const Space& space, std::span<const NodeId> path) {
  std::vector<NodeId> whole;
  if (path.empty() || path.front() != space.start()) whole.push_back(space.start());
  whole.insert(whole.end(), path.begin(), path.end());
  if (space.only_goal() != NodeId::None && whole.back() != space.only_goal()) whole.push_back(space.only_goal());
  return whole;
}

Row take_row(Run& run) {
  const std::vector<Row> first = run.start_rows(0, 1);
  const std::vector<Event> events = run.step();
  const auto visit = std::ranges::find_if(events, is_visit);
  if (visit == events.end()) return {};
  // A walker's next node, and the first of a new pass, is not the first of Start.
  const bool listed = !first.empty() && first.front().node == visit->node && visit->kind == EventKind::Taken;
  Row row = listed ? first.front() : run.row_of(visit->node);
  row.g = visit->g;
  return row;
}

}  // namespace pathscope
