apiVersion: podfit/v1
kind: Case
about: The guard objects to pods without a uid, as those of Karpenter's benchmark once were.
args: [lint, --fixture, --literal, -f, _types.yaml]
status: 1
expect: {findings: [{code: MissingUID, object: Pod/default/a}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
