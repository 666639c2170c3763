// Innkeep is a self-hosted front desk for holiday homes. Run "innkeep --help" for its commands.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
)

// console is a command's whole view of the process that runs it.
type console struct {
	out, err io.Writer
	getenv   func(string) string
}

type command struct {
	name, operand, summary string
	// declare adds the command's flags, and returns what to do once they are parsed.
	declare func(flags *flag.FlagSet) action
}

type action func(ctx context.Context, c console) error

var commands = []command{
	{"demo", "", "Try Innkeep on a sample portfolio, with nothing to set up", demoCommand},
	{"serve", "", "Run the site, the API and the background work", serveCommand},
	{"doctor", "", "Check the database, mail, model, encoder and feeds", doctorCommand},
	{"eval", "", "Score the built-in reader or the model on whole conversations", evalCommand},
	{"invite", "", "Print a link that sets up a new operator, or signs a user in", inviteCommand},
	{"backup", "FILE", "Save everything to one file, even while serving", backupCommand},
	{"restore", "FILE", "Load a backup into a new data folder or an empty database", restoreCommand},
	{"version", "", "Print the version", versionCommand},
}

const (
	exitFailure = 1
	exitUsage   = 2
)

// gcPercent trades a little time for memory. Most of the heap is the reader's tables, which never change.
const gcPercent = 50

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	os.Exit(run(ctx, console{os.Stdout, os.Stderr, os.Getenv}, os.Args[1:]))
}

func run(ctx context.Context, c console, args []string) (exitCode int) {
	switch {
	case len(args) == 0:
		printHelp(c.err)
		return exitUsage
	case args[0] == "help" && len(args) > 1:
		args = []string{args[1], "--help"}
	case slices.Contains([]string{"help", "--help", "-help", "-h"}, args[0]):
		printHelp(c.out)
		return 0
	case args[0] == "--version":
		args = []string{"version"}
	}
	i := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == args[0] })
	if i < 0 {
		fmt.Fprintf(c.err, "innkeep: there is no command %q; see innkeep --help\n", args[0])
		return exitUsage
	}
	return commands[i].run(ctx, c, args[1:])
}

func (cmd command) run(ctx context.Context, c console, args []string) (exitCode int) {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := cmd.declare(flags)
	if err := cmd.parse(flags, args); errors.Is(err, flag.ErrHelp) {
		cmd.printHelp(c.out, flags)
		return 0
	} else if err != nil {
		fmt.Fprintf(c.err, "innkeep %s: %v; see innkeep %[1]s --help\n", cmd.name, err)
		return exitUsage
	}
	if err := act(ctx, c); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(c.err, "innkeep %s: %v\n", cmd.name, err)
		return exitFailure
	}
	return 0
}

// parse takes flags on either side of the operand, which it leaves as flags.Arg(0).
func (cmd command) parse(flags *flag.FlagSet, args []string) error {
	var operands []string
	for {
		if err := flags.Parse(args); err != nil {
			return err
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	switch {
	case cmd.operand != "" && len(operands) == 0:
		return fmt.Errorf("%s is missing", cmd.operand)
	case cmd.operand == "" && len(operands) > 0, len(operands) > 1:
		return fmt.Errorf("unexpected argument %q", operands[len(operands)-1])
	}
	return flags.Parse(append([]string{"--"}, operands...))
}
