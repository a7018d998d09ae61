#include "core/sweep/learner.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_set>

#include <fmt/core.h>

#include "core/support/digest.hpp"
#include "core/sweep/steps_by_line.hpp"

namespace metamorphic {
namespace {

std::string_view ending_of(std::string_view path) {
  return path.substr(std::min(path.rfind('.'), path.size()));
}

struct Clue {
  /// That of a step near the difference.
  const Transform* transform = nullptr;
  /// The same, or null for the probe with long lines.
  const Transform* probed = nullptr;
  Reach distance = Reach::line;
};

/// The steps of a variant, as the explanation of its differences.
class Culprits {
 public:
  Culprits(const Seed& seed, const Steps& steps, const SweepOptions& options) {
    std::map<std::string_view, Steps> by_name;
    for (const Step* step : steps) {
      by_name[step->transform].push_back(step);
      users_words_.insert(step->names.begin(), step->names.end());
    }
    for (const auto& [name, own] : by_name)
      by_transform_.emplace_back(&options.transform_named(name), StepsByLine(own, seed.model));
    for (const Binding& binding : seed.model.names.bindings()) users_words_.insert(binding.name);
  }

  /// The probes that could explain a difference, the likeliest first.
  [[nodiscard]] std::vector<Clue> clues(const Difference& difference) const {
    if (speaks_of_behaviour(difference.diagnostic)) return {};
    const std::vector<const Topic*> topics = topics_in(difference);
    std::vector<Clue> found;
    for (const auto& [transform, distance] : near(difference)) {
      // A rule that says it is about something else has a bug, even if that shows on plain code.
      const TransformInfo& info = transform->info();
      if (std::ranges::any_of(topics, &Topic::is_subject) &&
          std::ranges::none_of(topics, [&](const Topic* topic) { return topic->is_changed_by(info); }))
        continue;
      if (distance <= Probe::reach_of(*transform)) found.push_back({transform, transform, distance});
      if (distance == Reach::line) found.push_back({transform, nullptr, distance});
    }
    return found;
  }

  [[nodiscard]] std::optional<Learned> by_topic(const Difference& difference) const {
    const auto suspects = near(difference);
    if (suspects.empty()) return std::nullopt;
    const std::vector<const Topic*> topics = topics_in(difference);
    for (const auto& [transform, distance] : suspects) {
      for (const Topic* topic : topics) {
        if (distance > topic->reach || !topic->is_changed_by(transform->info())) continue;
        return Learned{difference, transform->info().name,
                       fmt::format("Its code or message speaks of {}, and that is what the rewrite changes.",
                                   topic->name)};
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::vector<const Topic*> topics_in(const Difference& difference) const {
    return topics_of(difference, [&](std::string_view word) { return users_words_.contains(word); });
  }

  /// Each transform, and how near to a difference it has a step. The nearest come first.
  [[nodiscard]] std::vector<std::pair<const Transform*, Reach>> near(const Difference& difference) const {
    if (difference.kind != Kind::lost && difference.kind != Kind::gained) return {};
    const Place place = difference.diagnostic.place;
    std::vector<std::pair<const Transform*, Reach>> found;
    for (const auto& [transform, by_line] : by_transform_) {
      if (by_line.first_on(place.line) != nullptr) {
        found.emplace_back(transform, Reach::line);
      } else {
        found.emplace_back(transform, by_line.first_around(place) != nullptr ? Reach::function : Reach::file);
      }
    }
    std::ranges::stable_sort(found, {}, &std::pair<const Transform*, Reach>::second);
    return found;
  }

  std::vector<std::pair<const Transform*, StepsByLine>> by_transform_;
  std::unordered_set<std::string_view> users_words_;
};

}  // namespace

const PlainProgram* Learner::plain_program_for(const Seed& seed) const {
  const auto found = options_.plain_programs.find(seed.staging.language);
  return found != options_.plain_programs.end() ? &found->second : nullptr;
}

/// Seeds share their probes if the analyzer has the same rules on for them.
std::string Learner::ground_key(const Seed& seed) const {
  if (plain_program_for(seed) == nullptr) return digest_of({seed.origin.path, seed.text()});
  std::vector<std::string_view> parts{seed.staging.language, ending_of(seed.origin.path)};
  if (const HarvestedCase* harvested = seed.origin.harvested.get()) {
    parts.insert(parts.end(), {harvested->settings_digest, harvested->arguments.analyzer});
    parts.insert(parts.end(), harvested->arguments.words.begin(), harvested->arguments.words.end());
  }
  return digest_of(parts);
}

std::shared_ptr<const Learner::Ground> Learner::ground_for(const Seed& seed, const std::string& key) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = plain_grounds_.find(key); found != plain_grounds_.end()) return found->second;
  }
  const PlainProgram* plain = plain_program_for(seed);
  SeedOrigin origin{.language = seed.origin.language, .harvested = seed.origin.harvested};
  if (plain != nullptr) origin.path = plain->stem + std::string(ending_of(seed.origin.path));
  const auto ground = std::make_shared<Ground>(
      Ground{plain != nullptr ? stand_alone_seed(std::move(origin), plain->text) : seed});
  const Request request{{ground->program.text(), &ground->program.staging, {.is_on = false}}};
  std::optional<Answer> baseline = std::move(runner_.run({&request, 1}, options_.deadline).front());
  if (!baseline) return nullptr;
  ground->baseline = std::move(*baseline);
  const std::scoped_lock lock(mutex_);
  if (plain != nullptr) plain_grounds_.try_emplace(key, ground);
  return ground;
}

const Lessons* Learner::known(const std::string& key, const Transform* transform) {
  const std::scoped_lock lock(mutex_);
  const auto found = lessons_.find({key, transform});
  return found != lessons_.end() ? &found->second : nullptr;
}

bool Learner::answer(const std::vector<Question>& questions, const std::function<void(Doubt)>& use) {
  std::map<std::string, std::shared_ptr<const Ground>> grounds;
  std::vector<std::pair<std::string, const Transform*>> names;
  std::deque<Probe> probes;
  for (const auto& [seed, transform] : questions) {
    const bool is_plain = plain_program_for(*seed) != nullptr;
    std::pair name(ground_key(*seed), transform);
    // Spaces may mean something in a user's text.
    if (transform == nullptr && !is_plain) continue;
    if (known(name.first, transform) != nullptr || std::ranges::count(names, name) > 0) continue;
    std::shared_ptr<const Ground>& ground = grounds[name.first];
    if (!ground) ground = ground_for(*seed, name.first);
    if (!ground) return false;
    probes.emplace_back(ground->program, ground->baseline,
                        is_plain ? Probe::Ground::plain_program : Probe::Ground::users_seed, transform);
    names.push_back(std::move(name));
  }
  Probe::run(probes, runner_, options_.deadline);
  for (std::size_t index = 0; index < probes.size(); ++index) {
    const std::scoped_lock lock(mutex_);
    if (probes[index].lessons()) lessons_.try_emplace(names[index], *probes[index].lessons());
  }
  for (std::size_t index = 0; use && index < probes.size(); ++index) {
    if (names[index].second == nullptr || !probes[index].lessons()) continue;
    probes[index].for_each_variant([&](const Steps& steps, const std::vector<Difference>& found) {
      use({&grounds.at(names[index].first)->program, &steps, found});
    });
  }
  return std::ranges::all_of(probes, [](const Probe& probe) { return probe.lessons().has_value(); });
}

bool Learner::prepare(const std::vector<Doubt>& doubts) {
  std::vector<Question> questions;
  std::set<Question> seen;
  for (const Doubt& doubt : doubts) {
    const Culprits culprits(*doubt.seed, *doubt.steps, options_);
    for (const Difference& difference : doubt.differences) {
      if (culprits.by_topic(difference)) continue;
      for (const Clue& clue : culprits.clues(difference)) {
        if (seen.emplace(doubt.seed, clue.probed).second) questions.emplace_back(doubt.seed, clue.probed);
      }
    }
  }
  return answer(questions);
}

void Learner::probe_all(const Seed& seed, const std::function<void(Doubt)>& use) {
  std::vector<Question> questions{{&seed, nullptr}};
  for (const Transform* transform : options_.transforms) questions.emplace_back(&seed, transform);
  answer(questions, use);
}

std::vector<Learned> Learner::recognise(const Seed& seed, const Steps& steps,
                                        std::vector<Difference>& differences) {
  if (differences.empty()) return {};
  const Culprits culprits(seed, steps, options_);
  const std::string key = ground_key(seed);
  const auto by_probe = [&](const Difference& difference) -> std::optional<Learned> {
    for (const auto& [transform, probed, distance] : culprits.clues(difference)) {
      // A seed that is its own ground is probed by `prepare` alone, and so not at each stage of a reduction.
      if (known(key, probed) == nullptr && plain_program_for(seed) != nullptr) answer({{&seed, probed}});
      const Lessons* lessons = known(key, probed);
      if (lessons == nullptr) continue;
      const auto lesson = lessons->find(difference.diagnostic.code);
      if (lesson != lessons->end() && distance <= lesson->second.reach)
        return Learned{difference, transform->info().name, lesson->second.evidence};
    }
    return std::nullopt;
  };
  std::vector<Learned> recognised;
  std::erase_if(differences, [&](const Difference& difference) {
    std::optional<Learned> learned = culprits.by_topic(difference);
    if (!learned) learned = by_probe(difference);
    if (learned) recognised.push_back(*learned);
    return learned.has_value();
  });
  return recognised;
}

}  // namespace metamorphic
