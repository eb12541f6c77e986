apiVersion: podfit/v1
kind: Case
about: Groups go by their shares of CPU and memory together.
rules: [E11]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/both, default/memory, default/cpu]}], unscheduled: []}]
---
apiVersion: v1
kind: Pod
metadata: {name: cpu}
spec: {containers: [{name: app, resources: {requests: {cpu: 400m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: both}
spec: {containers: [{name: app, resources: {requests: {cpu: 300m, memory: 2Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: memory}
spec: {containers: [{name: app, resources: {requests: {memory: 4Gi}}}]}
