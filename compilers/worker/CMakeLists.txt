lockstep_library(server EXCLUDE ^Upstream USES lockstep-support)
lockstep_executable(lockstep-worker SOURCES UpstreamExecution.cpp UpstreamMain.cpp UpstreamMatchers.cpp
  USES lockstep-server)
