#include "compilers/Pipeline.h"

namespace lockstep {

/// Takes `{...}` off the front of `text` and returns what is inside.
static Expected<StringRef> consumeOptions(StringRef &text) {
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    depth += (text[i] == '{') - (text[i] == '}');
    if (depth == 0)
      return std::exchange(text, text.drop_front(i + 1)).slice(1, i);
  }
  return makeError("a '{{' is not closed");
}

static Error parseList(StringRef &text, const Pipeline::Pass &scope,
                       Pipeline &pipeline) {
  do {
    text = text.ltrim();
    StringRef name =
        text.take_until([](char c) { return StringRef("(){,").contains(c); });
    text = text.drop_front(name.size());
    Pipeline::Pass pass = scope;
    pass.name = name.trim();
    if (text.consume_front("(")) {
      pass.anchors.push_back(pass.name);
      if (pass.anchors.size() > 32)
        return makeError("it is nested too deeply");
      if (Error error = parseList(text, pass, pipeline))
        return error;
      if (!text.consume_front(")"))
        return makeError("a '(' is not closed");
    } else if (!pass.name.empty()) {
      if (text.starts_with('{')) {
        Expected<StringRef> options = consumeOptions(text);
        if (!options)
          return options.takeError();
        pass.options = *options;
        llvm::replace(pass.options, '\n', ' ');
      }
      pipeline.passes.push_back(std::move(pass));
    }
    text = text.ltrim();
  } while (text.consume_front(","));
  return Error::success();
}

Expected<Pipeline> Pipeline::parse(StringRef text) {
  Pipeline pipeline;
  StringRef rest = text;
  Error error = parseList(rest, {}, pipeline);
  if (!error && !rest.empty())
    error = makeError("unexpected '{0}'", rest.front());
  if (error)
    return makeError("cannot read the pipeline '{0}': {1}", text,
                     toString(std::move(error)));
  for (Pass &pass : pipeline.passes)
    if (!pass.anchors.empty() &&
        (pass.anchors[0] == "builtin.module" || pass.anchors[0] == "any"))
      pass.anchors.erase(pass.anchors.begin());
  return pipeline;
}

static bool isSetting(StringRef flag) {
  return llvm::is_contained({"allow-unregistered-dialect", "load-pass-plugin",
                             "load-dialect-plugin", "irdl-file"},
                            flag);
}

static bool isImmaterial(StringRef flag) {
  return llvm::any_of(
      std::array{"mlir-", "verify-", "debug", "emit-bytecode",
                 "split-input-file", "output-split-marker",
                 "dump-pass-pipeline", "run-reproducer"},
      [&](StringRef prefix) { return flag.starts_with(prefix); });
}

Expected<Pipeline> Pipeline::fromArguments(ArrayRef<std::string> arguments) {
  Pipeline pipeline;
  std::optional<std::string> textual;
  while (!arguments.empty()) {
    StringRef argument = arguments.consume_front();
    auto [flag, value] = argument.ltrim('-').split('=');
    if (!argument.starts_with('-') || flag.empty())
      continue;
    bool isPipeline = flag == "pass-pipeline" || flag == "p";
    if ((isPipeline || flag == "o") && !argument.contains('=') &&
        !arguments.empty())
      value = arguments.consume_front();
    if (isPipeline)
      textual = value;
    else if (isSetting(flag))
      pipeline.settings.push_back("--" + argument.ltrim('-').str());
    else if (flag != "o" && !isImmaterial(flag))
      pipeline.passes.push_back({{}, flag.str(), value.str()});
  }
  pipeline.isFlags = !textual;
  if (!textual)
    return pipeline;
  if (!pipeline.passes.empty())
    return makeError("--pass-pipeline cannot be combined with --{0}",
                     pipeline.passes[0].name);
  Expected<Pipeline> parsed = parse(*textual);
  if (parsed)
    parsed->settings = pipeline.settings;
  return parsed;
}

std::string Pipeline::Pass::str() const {
  std::string nested = options.empty() ? name : name + '{' + options + '}';
  for (const std::string &anchor : llvm::reverse(anchors))
    nested = text("{0}({1})", anchor, nested);
  return nested;
}

std::string Pipeline::str() const {
  return text(
      "builtin.module({0})",
      llvm::join(llvm::map_range(passes, std::mem_fn(&Pass::str)), ","));
}

std::vector<std::string> Pipeline::arguments() const {
  std::vector<std::string> arguments = settings;
  if (!isFlags)
    arguments.push_back("--pass-pipeline=" + str());
  else
    for (const Pass &pass : passes)
      arguments.push_back(text("--{0}{1}{2}", pass.name,
                               pass.options.empty() ? "" : "=", pass.options));
  return arguments;
}

std::string shellQuote(StringRef word) {
  auto isPlain = [](char c) {
    return llvm::isAlnum(c) || StringRef("-_./=+,:@").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  if (auto [flag, value] = word.split('=');
      word.starts_with('-') && !value.empty() && llvm::all_of(flag, isPlain))
    return flag.str() + '=' + shellQuote(value);
  return text("'{0}'", llvm::join(llvm::split(word, '\''), R"('\'')"));
}

std::string Pipeline::commandLine() const {
  return llvm::join(llvm::map_to_vector(arguments(), shellQuote), " ");
}

Pipeline Pipeline::slice(size_t first, size_t count) const {
  return {ArrayRef(passes).slice(first, count), isFlags, settings};
}

} // namespace lockstep
