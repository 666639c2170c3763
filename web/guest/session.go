package guest

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays/access"
	"innkeep/web"
)

// Cookie names the cookie that holds a browser's conversation with an operator.
func Cookie(operator int64) string { return fmt.Sprint("innkeep_guest_", operator) }

// token returns the secret of this browser's conversation, or "". The widget never
// uses the cookie, so the site around it cannot reach a conversation begun elsewhere.
func (v *visit) token() string {
	if v.embedded {
		return cmp.Or(v.newToken, web.BearerToken(v.c))
	}
	return cmp.Or(v.newToken, web.Cookie(v.c, Cookie(v.Operator.ID)))
}

// conversation returns this browser's conversation, if it has one.
func (v *visit) conversation() (c memory.Conversation, known bool, err error) {
	if v.token() == "" {
		return c, false, nil
	}
	c, err = memory.Open(v.ctx, v.DB, v.token())
	if problem.KindOf(err) == problem.KindUnauthorized || err == nil && c.Operator != v.Operator.ID {
		return memory.Conversation{}, false, nil
	}
	return c, err == nil, err
}

// converse returns this browser's conversation, starting one if need be.
func (v *visit) converse() (memory.Conversation, error) {
	c, known, err := v.conversation()
	if known || err != nil {
		return c, err
	}
	if err := v.Count(v.c, web.NewConversations); err != nil {
		return c, err
	}
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		c.Ref, v.newToken, err = agent.Start(v.ctx, tx, by, agent.Opening{Language: v.Language})
		return err
	})
	if err == nil && !v.embedded {
		v.SetCookie(v.c, Cookie(v.Operator.ID), v.newToken, year)
	}
	return c, err
}

// formHolder owns a browser's requests by form, apart from its chat's, so that neither replaces the other's offer.
func formHolder(c memory.Conversation) string { return fmt.Sprint("form:", c.ID) }

// forget ends what this browser has proved and lets go of its conversation, as on a shared device.
func forget(v *visit) error {
	conversation, known, err := v.conversation()
	if known {
		err = v.write(func(tx *sqlx.Tx, by audit.Stamp) error { return access.Forget(v.ctx, tx, by, conversation.Holder()) })
	}
	if err != nil {
		return err
	}
	if v.embedded {
		return v.c.NoContent(http.StatusNoContent)
	}
	v.SetCookie(v.c, Cookie(v.Operator.ID), "", -time.Second)
	return v.Redirect(v.c, v.Path(), "")
}
