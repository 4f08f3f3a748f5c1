#include "app/model/well/bot.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

constexpr std::size_t kLongestMessage = std::size_t{1} << 20U;
constexpr std::size_t kComplaintsKept = 4096;
constexpr double kSecondsToQuit = 0.3;
constexpr double kSecondsBetweenAsking = 0.01;

}  // namespace

Bot::~Bot() {
  while (leaving()) continue;
}

Bot::Clock::time_point Bot::in(double seconds) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

void Bot::send(const Json& message) { child_.say(message.dump() + '\n'); }

Result<std::optional<Json>> Bot::receive() {
  std::string& output = child_.output();
  if (output.find('\n', read_to_) == std::string::npos) {
    output.erase(0, std::exchange(read_to_, 0));
    const bool alive = child_.listen();
    std::string& complaints = child_.complaints();
    if (complaints.size() > 2 * kComplaintsKept) complaints.erase(0, complaints.size() - kComplaintsKept);
    if (output.size() > kLongestMessage)
      return refuse("It prints a line of over {size} MiB.", {{"size", kLongestMessage >> 20U}});
    if (!alive && trim(output).empty()) {
      const int status = child_.end();
      return tl::make_unexpected(
          paragraph({status == 0 ? tr("It exits before the game is over.") : "", child_.obituary(status)}));
    }
    if (!alive) output += '\n';
    return std::nullopt;
  }
  const std::size_t end = output.find('\n', read_to_);
  const std::string_view line = trim(std::string_view(output).substr(read_to_, end - read_to_));
  read_to_ = end + 1;
  if (line.empty()) return std::nullopt;
  Json message = parse_shallow_json(line);
  if (tbp::text_in(message, "type").empty()) {
    return refuse(
        "It prints {text}, which is not a message: one JSON object on a line, with a type. Anything else belongs on "
        "standard error.",
        {{"text", excerpt(line)}});
  }
  return std::optional<Json>(std::in_place, std::move(message));
}

Task<Result<Json>> Bot::await(std::string type, Clock::time_point deadline) {
  // It is heard out once after the deadline, in case it was this program that was kept waiting.
  for (int late = 0; late < 8; late += static_cast<int>(Clock::now() > deadline)) {
    if (type.empty() && Clock::now() >= deadline) co_return Json();
    Result<std::optional<Json>> message = receive();
    if (!message) co_return error_of(message);
    const Json received = message->value_or(Json());
    const std::string kind = tbp::text_in(received, "type");
    if (kind == "error")
      co_return refuse("It says that it cannot play: {reason}.",
                       {{"reason", excerpt(tbp::text_in(received, "reason"))}});
    if (!kind.empty() && kind == type) co_return Result<Json>(tl::in_place, received);
    co_yield 0;
  }
  const std::string silence = tr("It sends no '{type}' message within {seconds} s, and was stopped.",
                                 {{"type", type}, {"seconds", fmt::format("{}", order_.patience)}});
  co_return tl::make_unexpected(
      paragraph({silence, tr("It may be too slow, or not flush its output after each line."), child_.obituary(0)}));
}

Task<Result<bool>> Bot::get_ready(const Game* game) {
  if (!child_.error().empty()) co_return tl::make_unexpected(child_.error());
  if (name_.empty()) {
    Task<Result<Json>> greeting = await("info", in(order_.patience));
    while (greeting.work()) co_yield 0;
    const Result<Json> info = greeting.finish();
    if (!info) co_return error_of(info);
    constexpr std::size_t kLongestName = 60;
    const std::string whole = fmt::format("{} {}", tbp::text_in(*info, "name"), tbp::text_in(*info, "version"));
    name_ = trim(whole).empty() ? "?" : printable(trim(whole).substr(0, kLongestName));
  }
  if (const std::string rules = tbp::rules(*game).dump(); std::exchange(rules_, rules) != rules) {
    rest();
    send(tbp::rules(*game));
    Task<Result<Json>> agreeing = await("ready", in(order_.patience));
    while (agreeing.work()) co_yield 0;
    if (const Result<Json> ready = agreeing.finish(); !ready) co_return error_of(ready);
  }
  // There is no message for garbage, or for going back in time.
  if (const tbp::Position position = tbp::position_of(*game); believed_ != position) {
    rest();
    send(tbp::start(*game));
    believed_ = position;
  }
  co_return true;
}

Task<Bot::Suggestion> Bot::suggestion(Game game) {
  Task<Result<bool>> readying = get_ready(&game);
  while (readying.work()) co_yield 0;
  if (const Result<bool> ready = readying.finish(); !ready) co_return error_of(ready);

  // A bot that has only just begun may have no move yet, and is asked again until the time is up.
  const Clock::time_point deadline = in(order_.think + order_.patience);
  for (double pause = order_.think; Clock::now() < deadline; pause = kSecondsBetweenAsking) {
    Task<Result<Json>> thinking = await("", in(pause));
    while (thinking.work()) co_yield 0;
    if (const Result<Json> quiet = thinking.finish(); !quiet) co_return error_of(quiet);

    send(tbp::bare("suggest"));
    Task<Result<Json>> answering = await("suggestion", in(order_.patience));
    while (answering.work()) co_yield 0;
    const Result<Json> answer = answering.finish();
    if (!answer) co_return error_of(answer);
    const Suggestion moves = tbp::read_suggestion(*answer);
    if (!moves) co_return refuse("Its suggestion cannot be read: {cause}.", {{"cause", moves.error()}});
    if (!moves->empty()) co_return play_first(game, *moves);
  }
  co_return refuse("It suggests no move for {seconds} s, and so forfeits.",
                   {{"seconds", fmt::format("{}", order_.patience)}});
}

std::vector<BotMove> Bot::play_first(Game game, std::vector<BotMove> moves) {
  const bool held_before = game.held().has_value();
  game.suggest(moves);
  const std::optional<Flight>& flight = game.flight();
  if (game.over() || !flight) return moves;
  const auto is_passed_over = [](const Objection& objection) { return objection.kind != Objection::Kind::WrongSpin; };
  moves.resize(1 + static_cast<std::size_t>(std::ranges::count_if(game.objections(), is_passed_over)));
  moves.back().or_else = false;
  send(tbp::play(moves.back()));

  tbp::Position next = tbp::position_of(game);
  next.well.lock(flight->target);
  for (const Piece piece : std::span(next.queue).last(flight->by_hold && !held_before ? 2 : 1))
    send(tbp::new_piece(piece));
  believed_ = std::move(next);
  return moves;
}

void Bot::rest() {
  if (std::exchange(believed_, std::nullopt)) send(tbp::bare("stop"));
}

bool Bot::leaving() {
  if (!gone_by_) {
    rest();
    send(tbp::bare("quit"));
    gone_by_ = in(kSecondsToQuit);
  }
  child_.output().clear();
  child_.complaints().clear();
  if (Clock::now() < gone_by_ && child_.listen()) return true;
  child_.end();
  return false;
}

}  // namespace pathscope
