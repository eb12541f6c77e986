apiVersion: podfit/v1
kind: Case
about: Two workloads of one kind each have a pod group called a-b-c. Each group's replicas still stay together in the queue.
rules: [P78]
args: [plan, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/a-b-c-0, default/a-b-c-1, default/a-b-c-server-0, default/a-b-c-server-1]}]
---
apiVersion: podfit/v1
kind: WorkloadKind
metadata: {name: Server.example.com}
spec:
  groups:
  - each: spec.pools
    name: $(item.name)
    count: 2
    selector: {server: $(metadata.name)}
    pod: [{spec: {containers: [{name: server}]}}]
---
apiVersion: example.com/v1
kind: Server
metadata: {name: a}
spec: {pools: [{name: b-c}]}
---
apiVersion: example.com/v1
kind: Server
metadata: {name: a-b}
spec: {pools: [{name: c}]}
