"""What every layer may use: progress, files and the catalogue of wording."""
