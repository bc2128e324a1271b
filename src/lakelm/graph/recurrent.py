"""Short convolutions and the delta rule, each in the one form that OpenVINO's passes turn into a kernel."""

from lakelm.graph.attention import dimension
from lakelm.graph.ov import Node, f32, i64, last, ops, ov
from lakelm.transformer.delta_net import L2_EPSILON


def convolution(past: Node, x: Node, weights: Node) -> tuple[Node, Node]:
    """The result and the new state, [batch, channels, kernel]: the passes want one token more than is read."""
    channels, kernel = dimension(weights, 0), dimension(weights, 1)
    joined = ops.concat([past, ops.transpose(x, i64([0, 2, 1]))], -1)
    taps = ops.reshape(weights, i64([channels, 1, 1, kernel]), special_zero=False)
    convolved = last(ops.group_convolution(joined, taps, [1], [0], [0], [1]), i64([1]), axis=2)
    return ops.transpose(convolved, i64([0, 2, 1])), last(joined, i64([-kernel]), axis=2)


def unit_length(x: Node) -> Node:
    squares = ops.reduce_sum(ops.multiply(x, x), i64([-1]), keep_dims=True)
    return ops.multiply(x, ops.divide(f32([[[[1]]]]), ops.sqrt(ops.add(squares, f32([[[[L2_EPSILON]]]])))))


def delta_rule(state: Node, query: Node, key: Node, value: Node, decay: Node, beta: Node) -> tuple[Node, Node]:
    """The result and the new state, which is [batch, value heads, key size, value size]."""
    query, key = (unit_length(_repeat_heads(x, dimension(value, 2))) for x in (query, key))
    # The pass knows the queries' scale only as computed from their shape.
    size = ops.convert(ops.gather(ops.shape_of(query), i64(3), i64(0)), ov.Type.f32)
    query, key, value = (ops.transpose(x, i64([0, 2, 1, 3])) for x in (query, key, value))
    decay, beta = (ops.transpose(x, i64([0, 2, 1])) for x in (decay, beta))
    by_token = [ops.divide(query, ops.power(size, f32(0.5))), key, value, decay, beta]

    shape, body = ops.shape_of(value), _one_token()
    loop = ops.loop(ops.convert(ops.gather(shape, i64(2), i64(0)), ov.Type.i32), ops.constant(True))
    loop.set_function(body)
    (_, *inputs, old_state, old_rows), (_, new_state, new_rows) = body.get_parameters(), body.get_results()
    for inner, outer in zip(inputs, by_token, strict=True):
        loop.set_sliced_input(inner, outer.output(0), 0, 1, 1, -1, 2)
    loop.set_merged_input(old_state, state.output(0), new_state.output(0))
    loop.set_merged_input(old_rows, ops.broadcast(f32(0), shape).output(0), new_rows.output(0))
    loop.set_special_body_ports([0, 0])
    rows, state = (loop.get_iter_value(node.output(0), -1) for node in (new_rows, new_state))
    loop.validate_and_infer_types()
    # The Convert does nothing: an Assign takes a node, and not its second output.
    return ops.transpose(rows, i64([0, 2, 1, 3])), ops.convert(state, ov.Type.f32)


def _one_token() -> Node:
    """The body of the loop, whose every operation the pass checks."""
    token = ops.parameter([], ov.Type.i32)
    shapes = 3 * [[-1, -1, 1, -1]] + 2 * [[-1, -1, 1]] + 2 * [[-1, -1, -1, -1]]
    inputs = query, key, value, decay, beta, state, rows = [ops.parameter(shape, ov.Type.f32) for shape in shapes]
    query, key = (ops.unsqueeze(ops.squeeze(x, i64(2)), i64(-1)) for x in (query, key))
    state = ops.multiply(state, ops.unsqueeze(ops.exp(decay), i64(-1)))
    missing = ops.subtract(ops.squeeze(value, i64(2)), ops.reduce_sum(ops.multiply(state, key), i64(-2)))
    state = ops.add(state, ops.multiply(key, ops.unsqueeze(ops.multiply(missing, beta), i64(-2))))
    row = ops.reduce_sum(ops.multiply(state, query), i64(-2), keep_dims=True)
    rows = ops.scatter_update(rows, ops.unsqueeze(token, i64(0)), row, i64(2))
    return ov.Model([ops.result(x) for x in (ops.constant([True]), state, rows)], [token, *inputs], "delta_rule")


def _repeat_heads(x: Node, heads: int) -> Node:
    own, size = dimension(x, 2), dimension(x, 3)
    if own == heads:
        return x
    repeated = ops.broadcast(ops.unsqueeze(x, i64(3)), i64([1, 1, 1, heads // own, 1]), broadcast_spec="BIDIRECTIONAL")
    return ops.reshape(repeated, i64([0, 0, heads, size]), special_zero=True)
