#pragma once

// All that the subcommands need of the standard streams and that differs between systems.
namespace hexfleet {

/// Makes the standard streams carry UTF-8 unchanged, with no line ends rewritten.
void useRawStreams();

bool errorsGoToATerminal();

}  // namespace hexfleet
