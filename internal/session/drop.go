package session

// Drop is why the server refused or ended a connection.
type Drop string

// The causes.
const (
	DropFull         Drop = "server_full"
	DropAddressLimit Drop = "address_limit"
	DropProxyHeader  Drop = "proxy_header"
	DropBanned       Drop = "banned"
	DropLoginTimeout Drop = "login_timeout"
	DropLoginFailed  Drop = "login_failed"
	DropIdle         Drop = "idle"
	DropSlowClient   Drop = "slow_client"
)

// Drops lists every [Drop].
func Drops() []Drop {
	return []Drop{DropFull, DropAddressLimit, DropProxyHeader, DropBanned, DropLoginTimeout, DropLoginFailed, DropIdle, DropSlowClient}
}

// DropCounter is told of each dropped connection, from any goroutine. It must not block.
type DropCounter func(Drop)

// Count calls the counter, if there is one.
func (count DropCounter) Count(cause Drop) {
	if count != nil {
		count(cause)
	}
}
