"""From what a user asks for to a loaded model: options, device selection, planning, the session and its runners."""
