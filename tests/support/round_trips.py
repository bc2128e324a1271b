"""Sending one chat to a server both whole and streamed."""

from serving import say


def both_ways(server, text, **options):
    """Return the reply's choice twice: whole, and as the client rebuilds it from a stream."""
    completions, options = server.client().chat.completions, {"model": server.model, "messages": [say(text)], **options}
    with completions.stream(**options) as stream:
        return completions.create(**options).choices[0], stream.get_final_completion().choices[0]
