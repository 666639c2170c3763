package accounts

import (
	"context"
	"database/sql"
	"errors"
	"strconv"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Role decides which pages a user may open.
type Role string

// The roles.
const (
	Manager Role = "manager" // everything of the operator's
	Staff   Role = "staff"   // the daily work at every home
	Owner   Role = "owner"   // only the homes assigned to them
)

// User is a person who signs in. One address may be a user of several operators.
type User struct {
	ID       int64  `db:"id"`
	Operator int64  `db:"operator_id"`
	Name     string `db:"name"`
	Email    string `db:"email"`
	Phone    string `db:"phone"`
	Role     Role   `db:"role"`
	// Active is false for someone who has left. Their name stays on past records.
	Active bool `db:"active"`
}

const userColumns = `id, operator_id, name, email, phone, role, active`

// Actor names the user in the audit log.
func (u User) Actor() string { return "user:" + strconv.FormatInt(u.ID, 10) }

// OwnerScope is the owner that the user's queries must be narrowed to, or 0 if
// they may see every home: WHERE ($n = 0 OR properties.owner_id = $n).
func (u User) OwnerScope() int64 {
	if u.Role == Owner {
		return u.ID
	}
	return 0
}

// Sees reports whether the user may see a home with this owner (0 for none).
func (u User) Sees(ownerID int64) bool { return u.Role != Owner || u.ID == ownerID }

// UserByID returns a user, active or not.
func UserByID(ctx context.Context, db postgres.Handle, operator, id int64) (User, error) {
	return oneUser(ctx, db, `SELECT `+userColumns+` FROM users WHERE operator_id = $1 AND id = $2`, operator, id)
}

// UserByEmail returns the user with a lower-case address, active or not.
func UserByEmail(ctx context.Context, db postgres.Handle, operator int64, email string) (User, error) {
	return oneUser(ctx, db, `SELECT `+userColumns+` FROM users WHERE operator_id = $1 AND email = $2`, operator, email)
}

// Users returns everyone, active people first, by name.
func Users(ctx context.Context, db postgres.Handle, operator int64) ([]User, error) {
	var users []User
	err := db.SelectContext(ctx, &users,
		`SELECT `+userColumns+` FROM users WHERE operator_id = $1 ORDER BY active DESC, lower(name), id`, operator)
	return users, err
}

// ActiveUsers returns the active people with a role, by name.
func ActiveUsers(ctx context.Context, db postgres.Handle, operator int64, role Role) ([]User, error) {
	var users []User
	err := db.SelectContext(ctx, &users,
		`SELECT `+userColumns+` FROM users WHERE operator_id = $1 AND role = $2 AND active ORDER BY lower(name), id`,
		operator, role)
	return users, err
}

func oneUser(ctx context.Context, db postgres.Handle, query string, args ...any) (User, error) {
	var user User
	err := db.GetContext(ctx, &user, query, args...)
	if errors.Is(err, sql.ErrNoRows) {
		return User{}, problem.NotFound("there is no such person in the team")
	}
	return user, err
}
