"""Last one standing at the desk: the whole evening on one screen."""
