#include "tools/Flags.h"
#include "triage/Overview.h"
#include "triage/Store.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

namespace lockstep {

static Error write(const std::string &path, StringRef contents) {
  if (path == "-") {
    llvm::outs() << contents;
    return Error::success();
  }
  if (llvm::sys::fs::exists(path) && !llvm::sys::fs::is_regular_file(path))
    return makeError("cannot write to '{0}': it is not a regular file; `-` is "
                     "standard output",
                     path);
  return replaceFile(
      path, text("{0}.{1}.part", path, llvm::sys::Process::getProcessId()),
      contents);
}

Expected<int> runReport(const Invocation &invocation) {
  Flag<std::string> folder("", "", "<folder>", cl::Positional, cl::Required);
  Flag<std::string> page(
      "out", "file",
      "Where to write the page. By default index.html in the folder");
  Flag<std::string> sarif("sarif", "file", "Also write a SARIF log");
  invocation.parse();

  Expected<std::vector<std::string>> paths = findFindings(folder);
  if (!paths)
    return paths.takeError();
  // One bad finding does not cost the others their report.
  std::vector<std::pair<Finding, std::string>> found;
  for (const std::string &path : *paths)
    if (Expected<Finding> finding = Finding::load(path))
      found.emplace_back(std::move(*finding), path);
    else
      printError(finding.takeError());
  std::ranges::sort(found, &Finding::outranks,
                    &std::pair<Finding, std::string>::first);
  auto findings = llvm::to_vector<0>(llvm::make_first_range(found));
  auto folders = llvm::to_vector(llvm::make_second_range(found));

  std::string path = !page.empty()
                         ? page.getValue()
                         : StringRef(folder).rtrim('/').str() + "/index.html";
  if (Error error = write(path, renderPage(findings)))
    return error;
  if (!sarif.empty())
    if (Error error =
            write(sarif, text("{0:2}\n", renderSarif(findings, folders))))
      return error;
  if (path != "-" && sarif != "-")
    llvm::outs() << counted(std::ssize(findings), "finding") << ": " << path
                 << '\n';
  return found.size() == paths->size() ? 0 : exitCodeOf(Verdict::IllFormed);
}

} // namespace lockstep
