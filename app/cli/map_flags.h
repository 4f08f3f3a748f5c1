#pragma once

#include "app/cli/subcommand.h"
#include "core/grid/reading/layouts.h"
#include "core/grid/reading/map_reading.h"

namespace pathscope::cli {

Option coordinates_option();
/// x,y unless --coordinates says otherwise.
Result<Coordinates> read_coordinates(const Arguments& arguments);

/// A subcommand's own options, and then those that say how to read a map's file.
std::vector<Option> with_reading_options(std::vector<Option> own);

struct GivenMap {
  SymbolTable table;
  MapReading reading;
};

enum class Ends : bool { Optional, Needed };

/// Reads a file by the reading flags, with --start and --goal applied but not checked. What it guessed is told once the
/// subcommand has answered.
Result<GivenMap> read_given_map(const std::string& name, const Arguments& arguments, const Streams& streams, Ends ends);

/// A map with both of its ends on free cells.
Result<GridProblem> read_given_problem(const std::string& name, const Arguments& arguments, const Streams& streams);

}  // namespace pathscope::cli
