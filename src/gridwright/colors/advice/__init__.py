"""Changes that get impossible rules to paint. None is offered before it has been seen to."""
