"""From what a user asks for to a loaded model: options, device selection and the session."""
