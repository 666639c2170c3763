package guest

import (
	"bytes"
	"cmp"
	"net/http"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/stays/photos"
	"innkeep/web"
)

var (
	messageRefusals = map[problem.Kind]string{
		problem.KindTooLarge: "chat.too_long",
		problem.KindInvalid:  "chat.unreadable",
		problem.KindTooMany:  "failure.too_many",
	}
	photoRefusals = map[problem.Kind]string{
		problem.KindTooLarge: "chat.photo_large",
		problem.KindInvalid:  "chat.photo_unreadable",
		problem.KindConflict: "chat.photo_unwanted",
	}
)

// sendMessage gives a message its turn. A photo that is refused does not hold the words back.
func sendMessage(v *visit) error {
	uploads, err := web.ReadUploads(v.c, "photo")
	if err != nil {
		return v.refuseMessage(err, photoRefusals)
	}
	in, err := v.incoming()
	if err != nil {
		return v.refuseMessage(err, messageRefusals)
	}
	var chat site.Chat
	if len(uploads) > 0 {
		ids, err := v.takePhoto(uploads[0])
		key, refused := photoRefusals[problem.KindOf(err)]
		switch {
		case err == nil:
			in.Photos, in.Text = ids, cmp.Or(in.Text, v.T("chat.photo"))
		case !refused || in.Text == "":
			return v.refuseMessage(err, photoRefusals)
		default:
			chat.Problem = v.T(key)
		}
	}
	if _, err := v.Agent.Send(v.ctx, in); err != nil {
		return v.refuseMessage(err, messageRefusals)
	}
	if chat.Problem != "" || v.embedded || v.c.Request().Header.Get(scriptHeader) != "" {
		return v.renderChat(http.StatusOK, chat)
	}
	return v.Redirect(v.c, v.c.Request().URL.RequestURI(), "")
}

// incoming reads the form, and makes sure that there is a conversation for it.
func (v *visit) incoming() (agent.Incoming, error) {
	fields := web.ReadFields(v.c)
	in := agent.Incoming{Text: fields.Text("text"), Press: fields.Text("press"), Key: fields.Text("key"), Client: web.Address(v.c)}
	if err := v.Count(v.c, web.GuestMessages); err != nil {
		return in, err
	}
	home, err := v.homeInView()
	if err != nil {
		return in, err
	}
	if home != nil {
		in.Page = home.ID
	}
	_, err = v.converse()
	in.Token = v.token()
	return in, err
}

// takePhoto keeps an upload for a guest with a stay, since nobody else can report a fault.
func (v *visit) takePhoto(upload web.Upload) (ids []int64, err error) {
	own, err := v.readableStays()
	if err != nil {
		return nil, err
	}
	if len(own) == 0 {
		return nil, problem.Conflict("only a guest with a stay can send a photo")
	}
	image, err := photos.Prepare(v.ctx, bytes.NewReader(upload.Content))
	if err != nil {
		return nil, err
	}
	return v.keepPhotos([]photos.Image{image})
}

// refuseMessage shows the chat again with the reason, and with what was typed still in its box.
func (v *visit) refuseMessage(err error, reasons map[problem.Kind]string) error {
	key, refused := reasons[problem.KindOf(err)]
	if !refused {
		return err
	}
	return v.renderChat(web.StatusOf(err), site.Chat{Typed: v.c.FormValue("text"), Problem: v.T(key, "Limit", agent.MaxMessageLength)})
}

// keepPhotos stores photos for a message, each in a transaction of its own. If one is refused,
// it returns the ids of those before it as well as the refusal.
func (v *visit) keepPhotos(images []photos.Image) ([]int64, error) {
	conversation, _, err := v.conversation()
	if err != nil {
		return nil, err
	}
	var ids []int64
	for _, image := range images {
		var id int64
		err := v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
			by.Actor = conversation.Holder()
			id, err = issues.KeepPhoto(v.ctx, tx, by, image)
			return err
		})
		if err != nil {
			return ids, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}
