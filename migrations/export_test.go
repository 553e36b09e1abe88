package migrations

// ApplyFiles is Apply with a test's own migrations.
var ApplyFiles = apply
