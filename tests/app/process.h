#pragma once

#include <QProcess>

namespace hexfleet::test {

struct Finished {
  int status = -1;
  QString out;
  QString error;
};

/// Runs a program with no display, and nothing in its environment but the path.
inline Finished runProgram(const QString& program, const QStringList& arguments,
                           const QByteArray& input = {}) {
  QProcess process;
  QProcessEnvironment bare;
  bare.insert("PATH", qEnvironmentVariable("PATH"));
  process.setProcessEnvironment(bare);
  process.start(program, arguments);
  process.write(input);
  process.closeWriteChannel();
  if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) return {};
  return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
          QString::fromUtf8(process.readAllStandardError())};
}

inline Finished runHexfleet(const QStringList& arguments, const QByteArray& input = {}) {
  return runProgram(HEXFLEET_PROGRAM, arguments, input);
}

}  // namespace hexfleet::test
