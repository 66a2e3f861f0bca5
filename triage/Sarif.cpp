#include "support/Version.h"
#include "triage/Overview.h"
#include "triage/Render.h"

namespace json = llvm::json;

namespace lockstep {

static std::string toURI(StringRef path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (unsigned char c : path)
    if (llvm::isAlnum(static_cast<char>(c)) ||
        StringRef("/-._~").contains(static_cast<char>(c)))
      uri += static_cast<char>(c);
    else
      uri += '%' + llvm::utohexstr(c, /*LowerCase=*/false, 2);
  return uri;
}

static json::Value toResult(const Finding &finding, const std::string &folder) {
  json::Object place{
      {"artifactLocation", json::Object{{"uri", toURI(folder + "/case.mlir")}}},
      {"region", json::Object{{"startLine", 1}}}};
  return json::Object{
      {"ruleId", nameOf(finding.cause.verdict)},
      {"level", finding.isFlaky || finding.isOnBadInput ? "warning" : "error"},
      {"message", json::Object{{"text", finding.message + '\n' +
                                            showDetails(finding.details)}}},
      {"locations",
       json::Array{json::Object{{"physicalLocation", std::move(place)}}}},
      {"partialFingerprints", json::Object{{"cause/v1", finding.id}}},
      {"occurrenceCount", std::max<int64_t>(finding.count, 1)}};
}

json::Value renderSarif(ArrayRef<Finding> findings,
                        ArrayRef<std::string> folders) {
  static constexpr std::pair<Verdict, StringRef> meanings[] = {
      {Verdict::Miscompile, "A pass changed the meaning of a program"},
      {Verdict::Crash, "The compiler died"},
      {Verdict::Hang, "The compiler ran past its limit"},
      {Verdict::InvalidOutput, "A pass wrote IR that the compiler rejects"}};
  json::Array rules, results;
  for (auto [verdict, meaning] : meanings)
    rules.push_back(
        json::Object{{"id", nameOf(verdict)},
                     {"shortDescription", json::Object{{"text", meaning}}}});
  for (auto [finding, folder] : llvm::zip(findings, folders))
    results.push_back(toResult(finding, folder));
  json::Object driver{
      {"name", "Lockstep"}, {"version", version}, {"rules", std::move(rules)}};
  return json::Object{
      {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", json::Array{json::Object{
                   {"tool", json::Object{{"driver", std::move(driver)}}},
                   {"results", std::move(results)}}}}};
}

} // namespace lockstep
