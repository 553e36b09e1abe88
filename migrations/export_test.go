package migrations

// ApplyFiles is Apply with a test's own migrations.
var ApplyFiles = apply

// What Distribute knows of the tables.
var ByCampaign, Directories, CampaignColumn = byCampaign, directories, campaignColumn
