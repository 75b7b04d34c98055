package record

// ItemsPerEpoch is how many item ids each run of the game has to itself. Run n
// numbers its items upward from n times this.
const ItemsPerEpoch = 1 << 40
