package doctor

import (
	"context"
	"strings"

	"innkeep/agent/llm"
	"innkeep/cmd/innkeep/app"
	"innkeep/internal/encoder"
	"innkeep/internal/mail"
)

// ExamineServices tries each thing outside the database that the settings name.
func ExamineServices(ctx context.Context, settings app.Settings) []Finding {
	return []Finding{examineAddress(settings.BaseURL), examineMail(ctx, settings.Mail), examineModel(ctx, settings), examineEncoder(ctx, settings)}
}

func examineAddress(baseURL string) Finding {
	switch {
	case baseURL == "":
		return Finding{warning, "address", "links in mail lead to the address that is listened on", "Set INNKEEP_BASE_URL to the address that people use."}
	case !strings.HasPrefix(baseURL, "https://"):
		return Finding{warning, "address", baseURL + " is not encrypted", "Put a proxy with TLS in front, and give INNKEEP_BASE_URL its https address."}
	}
	return Finding{fine, "address", baseURL, ""}
}

func examineMail(ctx context.Context, transport mail.Transport) Finding {
	server, ok := transport.(*mail.SMTP)
	if !ok {
		return Finding{fault, "mail", "no mail server is set, so no code for signing in or booking leaves", "Set INNKEEP_SMTP_URL and INNKEEP_MAIL_FROM."}
	}
	if err := server.Check(ctx); err != nil {
		return Finding{fault, "mail", err.Error(), "Check the host, port and password in INNKEEP_SMTP_URL. Port 465 takes smtps://."}
	}
	return Finding{fine, "mail", "the mail server lets Innkeep in", ""}
}

func examineModel(ctx context.Context, settings app.Settings) Finding {
	if settings.Model == nil {
		return Finding{fine, "model", "none is set, so the built-in reader answers", ""}
	}
	if err := llm.Check(ctx, settings.Model); err != nil {
		return Finding{fault, "model", settings.ModelName + ": " + err.Error(), llm.Remedy(err)}
	}
	return Finding{fine, "model", settings.ModelName + " answers", ""}
}

// examineEncoder fetches the model if need be, as a first start would.
func examineEncoder(ctx context.Context, settings app.Settings) Finding {
	const without = "guests' words are matched instead of their meaning"
	if settings.EncoderOff {
		return Finding{warning, "encoder", "switched off, so " + without, "Unset INNKEEP_ENCODER to use it."}
	}
	enc := encoder.Start(ctx, settings.Encoder)
	defer enc.Close()
	<-enc.Settled()
	if _, err := enc.Embed(ctx, "Is there parking?"); err != nil {
		return Finding{
			fault, "encoder", enc.Status().Reason + "\nWithout it, " + without + ".",
			"Allow downloads from conda-forge and huggingface.co, or set INNKEEP_ENCODER_MODEL and INNKEEP_ENCODER_RUNTIME.",
		}
	}
	return Finding{fine, "encoder", enc.Name(), ""}
}
