# Scid's side of `chess-lab collections speed`: tkscid scid.tcl import|ask BASE INPUT
lassign $argv work path input

proc peak_megabytes {} {
    if {[catch {open /proc/self/status} status]} { return NaN }
    regexp {VmHWM:\s*(\d+)} [read $status] -> kibibytes
    return [expr {$kibibytes * 1024 / 1e6}]
}

# The script's result is a count of games.
proc timed {measure script} {
    set start [clock microseconds]
    set count [uplevel 1 $script]
    puts "$measure\t[expr {([clock microseconds] - $start) / 1e3}] $count"
}

if {$work eq "import"} {
    set start [clock microseconds]
    set base [sc_base create SCID4 $path]
    sc_base import $base $input
    set games [sc_base numGames $base]
    sc_base close $base
    puts "$games [expr {([clock microseconds] - $start) / 1e6}] [peak_megabytes]"
    exit
}

timed "Opening the table" {
    set base [sc_base open SCID4 $path]
    sc_base numGames $base
}
foreach line [split [string trim [read [open $input]]] "\n"] {
    lassign [split $line "\t"] measure fen
    sc_game new
    sc_game startBoard $fen
    # It only finds the games, and does not count their moves.
    timed $measure {
        sc_search board 2 Exact 0 0
        sc_filter count $base dbfilter
    }
}
sc_filter reset $base dbfilter full
# The players, their ratings, the result, date, event, opening and length.
foreach column {w b W B r d e o m} {
    timed Sorting { llength [sc_base gameslist $base 0 50 dbfilter $column-] }
}
puts "memory\t[peak_megabytes] 0"
exit
