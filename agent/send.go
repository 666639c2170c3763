package agent

import (
	"context"
	"encoding/hex"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"innkeep/agent/memory"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// The limits of a message.
const (
	MaxMessageLength = 4000 // in characters
	maxPressBytes    = 2000
	maxKeyBytes      = 200
)

// A message that waits for another instance's turn looks again after a pause, which doubles each time.
const (
	shortestPause = 5 * time.Millisecond
	longestPause  = 250 * time.Millisecond
)

// Incoming is a message as a guest sends it.
type Incoming struct {
	Token        string
	Conversation int64 // if not 0, the token must be this conversation's

	Text   string
	Press  string // of the button that they tapped
	Page   int64  // the home whose page they are on
	Photos []int64
	Client string // their network address
	Key    string // a message sent again with the same key is the same message
}

// Answer is where a message's turn left its conversation.
type Answer struct {
	*View
	Reply memory.Message // as the guest may see it; it has no cards if the agent kept silent
}

func (in Incoming) validate() error {
	all := in.Text + in.Press + in.Key
	switch {
	case utf8.RuneCountInString(in.Text) > MaxMessageLength:
		return problem.TooLarge("a message can have at most %d characters", MaxMessageLength)
	case strings.TrimSpace(in.Text) == "":
		return problem.Invalid("a message needs some text")
	case !utf8.ValidString(all) || strings.ContainsRune(all, 0):
		return problem.Invalid("a message must be UTF-8 text with no NUL character")
	case len(in.Press) > maxPressBytes:
		return problem.TooLarge("a button's press can have at most %d bytes", maxPressBytes)
	case len(in.Key) > maxKeyBytes:
		return problem.Invalid("an idempotency key can have at most %d bytes", maxKeyBytes)
	}
	return nil
}

// Send stores a guest's message and returns once it has had its turn. If ctx ends first, a model's
// call is cut short, and the turn is still finished.
func (a *Agent) Send(ctx context.Context, in Incoming) (Answer, error) {
	if err := in.validate(); err != nil {
		return Answer{}, err
	}
	m := memory.Message{
		Text: in.Text, Press: in.Press, Page: in.Page, Photos: in.Photos,
		Client: hex.EncodeToString(token.Hash(in.Client)[:8]), CreatedAt: a.Clock.Now(),
	}
	ref, lane, err := memory.Receive(context.WithoutCancel(ctx), a.DB, in.Token, in.Conversation, &m, in.Key)
	if errors.Is(err, memory.ErrRepeated) {
		ref, m, err = a.repeated(ctx, in)
	}
	if err != nil {
		return Answer{}, err
	}
	return a.answer(ctx, ref, m.ID, lane)
}

// answer returns once a message has had its turn. Whenever it holds the lane it takes the turn that is
// due, which may be an earlier message's; otherwise it waits for whoever does. Lane may be nil.
func (a *Agent) answer(ctx context.Context, ref memory.Ref, message int64, lane *memory.Lane) (Answer, error) {
	for pause := shortestPause; ; pause = min(2*pause, longestPause) {
		if lane != nil {
			answer, err := a.take(ctx, lane)
			if err == nil && lane.Message.ID == message {
				return a.reveal(ctx, answer)
			}
			if err != nil && !errors.Is(err, memory.ErrStale) {
				return Answer{}, err
			}
		} else if answer, done, err := a.await(ctx, ref, message, pause); done || err != nil {
			return answer, err
		}
		var err error
		if lane, err = memory.Claim(ctx, a.DB, ref); err != nil {
			return Answer{}, err
		}
	}
}

// repeated finds the message that first came with an idempotency key.
func (a *Agent) repeated(ctx context.Context, in Incoming) (memory.Ref, memory.Message, error) {
	c, err := memory.Open(ctx, a.DB, in.Token)
	if err != nil {
		return memory.Ref{}, memory.Message{}, err
	}
	m, err := memory.ByKey(ctx, a.DB, c.Ref, in.Key)
	if err == nil && m.Text != in.Text {
		err = problem.Invalid("this idempotency key was used for another message")
	}
	return c.Ref, m, err
}

// await returns the answer to a message whose turn has been taken elsewhere, or else pauses.
func (a *Agent) await(ctx context.Context, ref memory.Ref, message int64, pause time.Duration) (answer Answer, done bool, err error) {
	c, err := memory.Load(ctx, a.DB, ref)
	if err != nil {
		return answer, false, err
	}
	if c.AnsweredUpto < message {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		return answer, false, ctx.Err()
	}
	if answer.View, err = a.View(ctx, c); err != nil {
		return answer, false, err
	}
	if answer.Reply, err = memory.ReplyTo(ctx, a.DB, ref, message); err != nil {
		return answer, false, err
	}
	answer, err = a.reveal(ctx, answer)
	return answer, true, err
}

func (a *Agent) reveal(ctx context.Context, answer Answer) (_ Answer, err error) {
	answer.Reply, err = answer.Reveal(ctx, a.DB, answer.Reply)
	return answer, err
}

// Recover takes the turns that a crash, or a guest who left, has left waiting.
func (a *Agent) Recover(ctx context.Context) error {
	const (
		grace = time.Second // for the request that brought a message to claim the lane itself
		batch = 100
	)
	refs, err := memory.Abandoned(ctx, a.DB, a.Clock.Now().Add(-grace), batch)
	for _, ref := range refs {
		err = errors.Join(err, a.Drain(ctx, ref))
	}
	return err
}

// Drain answers a conversation's waiting messages, unless a turn is under way elsewhere.
func (a *Agent) Drain(ctx context.Context, ref memory.Ref) error {
	for {
		lane, err := memory.Claim(ctx, a.DB, ref)
		if lane == nil || err != nil {
			return err
		}
		if _, err := a.take(ctx, lane); err != nil && !errors.Is(err, memory.ErrStale) {
			return err
		}
	}
}
