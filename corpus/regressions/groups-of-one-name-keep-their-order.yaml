apiVersion: podfit/v1
kind: Case
about: Two workloads of one kind have groups that come to the same name. The one that took the short name goes first.
rules: [P78]
args: [plan, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
expect:
  newNodes: [{pods: [default/a-b-c-0, default/a-b-c-server-0]}]
---
apiVersion: podfit/v1
kind: WorkloadKind
metadata: {name: Server.example.com}
spec:
  groups:
  - each: spec.pools
    name: $(item.name)
    count: 1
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
