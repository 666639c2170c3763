package main

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

const settingsHelp = `Settings come from the environment. docs/settings.md has them all; these matter first:
  DATABASE_URL         a PostgreSQL with pgvector; unset, Innkeep runs its own
  INNKEEP_BASE_URL     the address people use, for links in mail
  INNKEEP_SMTP_URL     smtp://[user:password@]host:port or smtps://…
  INNKEEP_MAIL_FROM    the address mail is sent from
  INNKEEP_ADMIN_TOKEN  the token that may create operators
  INNKEEP_MODEL        openai:NAME, anthropic:NAME or gemini:NAME; unset, the built-in reader
`

func printHelp(w io.Writer) {
	fmt.Fprint(w, "Innkeep is a self-hosted front desk for holiday homes.\n\nUsage: innkeep COMMAND [flags]\n\nCommands:\n")
	for _, cmd := range commands {
		fmt.Fprintf(w, "  %-13s %s\n", cmd.synopsis(), cmd.summary)
	}
	fmt.Fprintf(w, "\n%s\nRun innkeep COMMAND --help for a command's flags.\n", settingsHelp)
}

func (cmd command) synopsis() string { return strings.TrimSpace(cmd.name + " " + cmd.operand) }

func (cmd command) printHelp(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprintf(w, "%s.\n\nUsage: innkeep %s [flags]\n\n", cmd.summary, cmd.synopsis())
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if value != "" && f.DefValue != "" {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(table, "  --%s %s\t%s\n", f.Name, value, usage)
	})
	_ = table.Flush() // There is nowhere else to report a broken output.
}
